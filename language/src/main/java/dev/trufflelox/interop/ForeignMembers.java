package dev.trufflelox.interop;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.tables.Symbol;

/** {@code a.name} where {@code a} is foreign. */
public final class ForeignMembers {
  private ForeignMembers() {}

  /** Reads a member. */
  @GenerateInline(false)
  public abstract static class ReadNode extends Node {
    public abstract Object execute(Object receiver, Symbol name);

    @Specialization(limit = "3")
    final Object doRead(
        Object receiver,
        Symbol name,
        @CachedLibrary("receiver") InteropLibrary interop,
        @Cached ToLoxNode toLox) {
      try {
        return toLox.execute(interop.readMember(receiver, name.text()));
      } catch (InteropException e) {
        throw Errors.undefinedProperty(this, receiver, name);
      }
    }
  }

  /** Finds the callee of {@code a.name(...)}, which then gets {@code a} as its receiver. */
  @GenerateInline(false)
  public abstract static class FindNode extends Node {
    public abstract Object execute(Object receiver, Symbol name);

    @Specialization
    static Object doFind(Object receiver, Symbol name, @Cached ReadNode read) {
      return read.execute(receiver, name);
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
      try {
        interop.writeMember(receiver, name.text(), value);
      } catch (InteropException e) {
        throw Errors.undefinedProperty(this, receiver, name);
      }
    }
  }
}
