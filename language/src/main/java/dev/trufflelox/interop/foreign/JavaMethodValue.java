package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.utilities.TriState;
import dev.trufflelox.runtime.LoxContext;

/**
 * A Java method that was read as a value, as in {@code var add = list.add;}. Truffle's own function
 * hides its receiver and its name, which a call needs in order to convert its arguments.
 */
@ExportLibrary(value = InteropLibrary.class, delegateTo = "function")
final class JavaMethodValue implements TruffleObject {
  final Object function;
  final Object receiver;
  final ForeignMembers.Method method;

  private JavaMethodValue(Object function, Object receiver, String name) {
    this.function = function;
    this.receiver = receiver;
    this.method = new ForeignMembers.Method(name);
  }

  /** A member that was read from the receiver, as a program may hold it. */
  static Object wrapIfMethod(Object member, Object receiver, String name) {
    var env = LoxContext.get(null).env();
    return env.isHostFunction(member) && env.isHostObject(receiver)
        ? new JavaMethodValue(member, receiver, name)
        : member;
  }

  @ExportMessage
  @TruffleBoundary
  TriState isIdenticalOrUndefined(Object other) {
    Object otherFunction = other instanceof JavaMethodValue value ? value.function : other;
    return TriState.valueOf(function.equals(otherFunction));
  }

  @ExportMessage
  @TruffleBoundary
  int identityHashCode() {
    return function.hashCode();
  }
}
