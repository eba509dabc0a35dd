package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedConditionProfile;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.tables.Symbol;
import java.util.List;

/** {@code a.name} where {@code a} is foreign. */
public final class ForeignMembers {
  private ForeignMembers() {}

  /** The callee of {@code a.name(...)}, which the call turns into an {@code invokeMember} on a. */
  record Method(String name) implements TruffleObject {}

  /** {@code a.new(...)}, for a JavaScript class: it is executable too, so a plain call fails. */
  static final Method NEW = new Method("new");

  /** Reads a member. Every array and hash has a {@code length}, as Lox's own do. */
  @GenerateInline(false)
  public abstract static class ReadNode extends Node {
    public abstract Object execute(Object receiver, Symbol name);

    @Specialization(limit = "3")
    final Object doRead(
        Object receiver,
        Symbol name,
        @CachedLibrary("receiver") InteropLibrary interop,
        @Cached ToLoxNode toLox) {
      String member = name.text();
      try {
        if (member.equals("length") && !interop.isMemberReadable(receiver, member)) {
          return (double)
              (interop.hasArrayElements(receiver)
                  ? interop.getArraySize(receiver)
                  : interop.getHashSize(receiver));
        }
        return toLox.execute(
            JavaMethodValue.wrapIfMethod(interop.readMember(receiver, member), receiver, member));
      } catch (InteropException e) {
        throw ForeignErrors.undefinedMember(this, receiver, member);
      }
    }
  }

  /** Finds the callee of {@code a.name(...)}, which then gets {@code a} as its receiver. */
  @GenerateInline(false)
  public abstract static class FindNode extends Node {
    public abstract Object execute(Object receiver, Symbol name);

    @Specialization(limit = "3")
    static Object doFind(
        Object receiver,
        Symbol name,
        @CachedLibrary("receiver") InteropLibrary interop,
        @Cached InlinedConditionProfile isMethod,
        @Cached ReadNode read,
        @Bind Node node) {
      if (isMethod.profile(node, interop.isMemberInvocable(receiver, name.text()))) {
        return new Method(name.text());
      }
      return name.text().equals(NEW.name()) && interop.isInstantiable(receiver)
          ? NEW
          : read.execute(receiver, name);
    }
  }

  /** Writes a member. */
  @GenerateInline(false)
  public abstract static class WriteNode extends Node {
    public abstract void execute(Object receiver, Symbol name, Object value);

    @Specialization(limit = "3")
    final void doWrite(
        Object receiver,
        Symbol name,
        Object value,
        @CachedLibrary("receiver") InteropLibrary interop) {
      write(this, interop, receiver, name.text(), value);
    }
  }

  static void write(Node node, InteropLibrary interop, Object receiver, String name, Object value) {
    try {
      try {
        interop.writeMember(receiver, name, FromLox.convert(value));
      } catch (UnsupportedTypeException e) {
        if (!ForeignValues.isJava(receiver)) {
          throw e;
        }
        writeNarrowed(receiver, name, value);
      }
    } catch (InteropException e) {
      throw ForeignErrors.writeMember(node, name, e);
    }
  }

  @TruffleBoundary
  private static void writeNarrowed(Object receiver, String name, Object value)
      throws InteropException {
    NarrowingConversions.retry(
        new Object[] {value},
        List.of(),
        passed -> {
          InteropLibrary.getUncached().writeMember(receiver, name, passed[0]);
          return receiver;
        });
  }
}
