package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.LoxError;
import org.jspecify.annotations.Nullable;

/** The wording of errors about foreign values. */
final class ForeignErrors {
  private ForeignErrors() {}

  @TruffleBoundary
  static LoxError call(Node location, Object target, @Nullable String method, InteropException e) {
    if (e instanceof ArityException arity) {
      int min = arity.getExpectedMinArity();
      int given = arity.getActualArity();
      if (arity.getExpectedMaxArity() < 0) {
        return Errors.error(
            location, "Expected at least " + min + " arguments but got " + given + ".");
      }
      return min < given && given < arity.getExpectedMaxArity()
          ? Errors.error(location, "No overload takes " + given + " arguments.")
          : new Arity(min, arity.getExpectedMaxArity()).error(given, location);
    }
    if (e instanceof UnsupportedTypeException) {
      String callee = method == null ? ForeignValues.display(target) : method + "()";
      return rejected(location, "Wrong type of argument for " + callee, e);
    }
    return Errors.notCallable(location, target);
  }

  /** Recursion that passes through Java may run out of stack there. It is the same error. */
  @TruffleBoundary
  static AbstractTruffleException thrownByCall(Node location, AbstractTruffleException e) {
    LoxContext.get(location).checkNotExited(location);
    return ForeignValues.isJavaException(e, StackOverflowError.class)
        ? LoxContext.stackOverflow(location)
        : e;
  }

  @TruffleBoundary
  static LoxError undefinedMember(Node location, Object receiver, String name) {
    return Errors.wrongType(location, "Undefined property '" + name + "'.", receiver);
  }

  @TruffleBoundary
  static LoxError writeMember(Node location, String name, InteropException e) {
    return rejected(location, "Can't set property '" + name + "' of a foreign value", e);
  }

  @TruffleBoundary
  static LoxError element(Node location, String verb, InteropException e) {
    return rejected(location, "Can't " + verb + " an element of a foreign value", e);
  }

  /** Only for a wrong type does Truffle's own message say more than ours. */
  private static LoxError rejected(Node location, String what, InteropException e) {
    String reason = e instanceof UnsupportedTypeException ? e.getMessage() : null;
    String message = reason == null ? what : what + ": " + reason;
    return Errors.error(location, message.endsWith(".") ? message : message + ".");
  }
}
