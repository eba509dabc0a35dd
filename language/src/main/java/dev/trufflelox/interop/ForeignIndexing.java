package dev.trufflelox.interop;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Nil;

/** {@code a[index]} where {@code a} is foreign. */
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
        return toLox.execute(interop.readHashValueOrDefault(receiver, index, Nil.NIL));
      } catch (InteropException e) {
        throw Errors.cannotIndex(this, receiver, index);
      }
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
        interop.writeHashEntry(receiver, index, value);
      } catch (InteropException e) {
        throw Errors.cannotIndex(this, receiver, index);
      }
    }
  }
}
