package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import java.util.function.Supplier;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** What Lox needs to know of any foreign value. */
public final class ForeignValues {
  private ForeignValues() {}

  @TruffleBoundary
  public static String display(Object value) {
    InteropLibrary interop = InteropLibrary.getUncached();
    try {
      return interop.asString(interop.toDisplayString(value));
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  @TruffleBoundary
  static boolean isCallable(Object value) {
    InteropLibrary interop = InteropLibrary.getUncached(value);
    return interop.isExecutable(value) || interop.isInstantiable(value);
  }

  /** Whether it is an object, a class or a method of the host, and so has Java's types. */
  public static boolean isJava(Object value) {
    Env env = Language.get(null).env();
    return env.isHostObject(value) || env.isHostFunction(value);
  }

  /** The Java object that the value wraps, or null if it is something else. */
  @TruffleBoundary
  public static @Nullable Object asJava(Object value) {
    Env env = Language.get(null).env();
    return env.isHostObject(value) ? env.asHostObject(value) : null;
  }

  /** Runs the host's code. Its exception is then a host exception, and no internal error. */
  @TruffleBoundary
  public static <T> T callJava(Supplier<T> code) {
    try {
      return code.get();
    } catch (RuntimeException thrown) {
      // Only Truffle can make a host exception, which it does of whatever a proxy throws.
      ProxyExecutable thrower =
          arguments -> {
            throw thrown;
          };
      try {
        InteropLibrary.getUncached().execute(Language.get(null).env().asGuestValue(thrower));
      } catch (InteropException e) {
        throw CompilerDirectives.shouldNotReachHere(e);
      }
      throw CompilerDirectives.shouldNotReachHere();
    }
  }

  @TruffleBoundary
  public static boolean isJavaException(
      AbstractTruffleException e, Class<? extends Throwable> type) {
    Env env = Language.get(null).env();
    return env.isHostException(e) && type.isInstance(env.asHostException(e));
  }
}
