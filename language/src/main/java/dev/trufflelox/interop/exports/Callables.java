package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.trufflelox.runtime.functions.BoundMethod;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.values.Values;
import org.jspecify.annotations.Nullable;

/** What the outside may ask about a value before it calls it. */
final class Callables {
  private Callables() {}

  static boolean isCallable(Object value) {
    if (Values.isForeign(value)) {
      return isForeignCallable(value);
    }
    Type type = Type.of(value);
    return type == Type.CLASS || (type == Type.FUNCTION && !Members.isProperty(value));
  }

  @TruffleBoundary
  private static boolean isForeignCallable(Object value) {
    InteropLibrary interop = InteropLibrary.getUncached(value);
    return interop.isExecutable(value) || interop.isInstantiable(value);
  }

  /** The closure or builtin that a call runs; null for a class without an initializer. */
  static @Nullable Object codeOf(Object callee) {
    if (callee instanceof LoxClass loxClass) {
      int index = loxClass.layout().initializerIndex();
      return index == ClassLayout.ABSENT ? null : loxClass.method(index);
    }
    return callee instanceof BoundMethod bound ? bound.method() : callee;
  }

  /** A wrong count is the caller's mistake, which interop reports in the caller's own terms. */
  static void checkArity(Object callee, int count) throws ArityException {
    Object code = codeOf(callee);
    if (code instanceof LoxFunction function) {
      check(function.code().arity(), function.code().arity(), count);
    } else if (code instanceof Builtin builtin) {
      check(builtin.minArity(), builtin.maxArity(), count);
    } else if (code == null) {
      check(0, 0, count);
    }
  }

  private static void check(int min, int max, int count) throws ArityException {
    if (count < min || count > max) {
      CompilerDirectives.transferToInterpreter();
      throw ArityException.create(min, max, count);
    }
  }
}
