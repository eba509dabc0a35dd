package dev.trufflelox.interop;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.trufflelox.runtime.LoxContext;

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

  /** Whether it is an object, a class or a method of the host, and so has Java's types. */
  @TruffleBoundary
  public static boolean isJava(Object value) {
    Env env = LoxContext.get(null).env();
    return env.isHostObject(value) || env.isHostFunction(value);
  }

  @TruffleBoundary
  public static boolean isJavaException(
      AbstractTruffleException e, Class<? extends Throwable> type) {
    Env env = LoxContext.get(null).env();
    return env.isHostException(e) && type.isInstance(env.asHostException(e));
  }
}
