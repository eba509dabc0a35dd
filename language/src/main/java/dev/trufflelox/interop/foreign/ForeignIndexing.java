package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ToLoxNode;

/**
 * {@code a[index]} where {@code a} is foreign. A hash acts as a map, and an array as a list. Other
 * objects take a member's name, which is how JavaScript and proxies hold a map.
 */
public final class ForeignIndexing {
  private ForeignIndexing() {}

  /** Reads an entry. */
  @GenerateInline(false)
  public abstract static class ReadNode extends Node {
    public abstract Object execute(Object receiver, Object index);

    @Specialization(limit = "3")
    final Object doRead(
        Object receiver,
        Object index,
        @CachedLibrary("receiver") InteropLibrary interop,
        @Cached ToLoxNode toLox) {
      try {
        return toLox.execute(read(interop, receiver, index));
      } catch (InteropException e) {
        throw ForeignErrors.element(this, "read", e);
      }
    }

    private Object read(InteropLibrary interop, Object receiver, Object index)
        throws InteropException {
      if (interop.hasHashEntries(receiver)) {
        return index instanceof Double number && ForeignValues.isJava(receiver)
            ? JavaNumbers.read(receiver, number)
            : interop.readHashValueOrDefault(receiver, FromLox.convert(index), Nil.NIL);
      }
      if (interop.hasArrayElements(receiver)) {
        return interop.readArrayElement(receiver, position(this, interop, receiver, index));
      }
      String name = memberName(this, interop, receiver, index);
      return interop.isMemberReadable(receiver, name)
          ? JavaMethodValue.wrapIfMethod(interop.readMember(receiver, name), receiver, name)
          : Nil.NIL;
    }
  }

  /** Writes an entry. */
  @GenerateInline(false)
  public abstract static class WriteNode extends Node {
    public abstract void execute(Object receiver, Object index, Object value);

    @Specialization(limit = "3")
    final void doWrite(
        Object receiver,
        Object index,
        Object value,
        @CachedLibrary("receiver") InteropLibrary interop) {
      try {
        if (interop.hasHashEntries(receiver)) {
          writeEntry(interop, receiver, key(receiver, index), value);
        } else if (interop.hasArrayElements(receiver)) {
          writeElement(interop, receiver, position(this, interop, receiver, index), value);
        } else {
          String name = memberName(this, interop, receiver, index);
          ForeignMembers.write(this, interop, receiver, name, value);
        }
      } catch (InteropException e) {
        throw ForeignErrors.element(this, "set", e);
      }
    }

    private static void writeEntry(InteropLibrary interop, Object hash, Object key, Object value)
        throws InteropException {
      interop.writeHashEntry(
          hash,
          key,
          value instanceof Double number && ForeignValues.isJava(hash)
              ? JavaNumbers.valueIn(hash, key, number)
              : FromLox.convert(value));
    }

    private static void writeElement(InteropLibrary interop, Object array, long index, Object value)
        throws InteropException {
      interop.writeArrayElement(
          array,
          index,
          value instanceof Double number && ForeignValues.isJava(array)
              ? JavaNumbers.replacing(interop.readArrayElement(array, index), number)
              : FromLox.convert(value));
    }
  }

  private static Object key(Object hash, Object index) throws InteropException {
    return index instanceof Double number && ForeignValues.isJava(hash)
        ? JavaNumbers.keyIn(hash, number)
        : FromLox.convert(index);
  }

  private static long position(Node node, InteropLibrary interop, Object array, Object index)
      throws UnsupportedMessageException {
    long length = interop.getArraySize(array);
    if (index instanceof Double number
        && number == Math.rint(number)
        && number >= 0
        && number < (double) length) {
      return (long) number.doubleValue();
    }
    throw Errors.badIndex(node, index, length);
  }

  /** A Java object is not a map: a name that it lacks, or hides, must not read as nil. */
  private static String memberName(
      Node node, InteropLibrary interop, Object receiver, Object index) {
    if (index instanceof LoxString name
        && interop.hasMembers(receiver)
        && (!ForeignValues.isJava(receiver) || interop.isMemberReadable(receiver, name.text()))) {
      return name.text();
    }
    throw Errors.cannotIndex(node, receiver, index);
  }
}
