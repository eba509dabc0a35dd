package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;

/**
 * Turns a value from outside into Lox's own nil, boolean, number or string, if it is one. Every way
 * in has such a node, so the interpreter never meets an {@code int} or a Java {@code String}.
 */
@GenerateInline(false)
@GenerateUncached
public abstract class ToLoxNode extends Node {
  @NeverDefault
  public static ToLoxNode create() {
    return ToLoxNodeGen.create();
  }

  public static ToLoxNode getUncached() {
    return ToLoxNodeGen.getUncached();
  }

  public abstract Object execute(Object value);

  @Specialization
  static Object doOwn(LoxObject value) {
    return value;
  }

  @Specialization
  static Object doExportedCollection(ExportedCollection value) {
    return value.collection();
  }

  @Specialization
  static Object doDouble(double value) {
    return value;
  }

  @Specialization
  static Object doInt(int value) {
    return (double) value;
  }

  @Specialization
  final Object doString(String value) {
    return value.length() < HostStrings.MIN_LENGTH
        ? LoxString.of(value)
        : Language.get(this).hostStrings().convert(value);
  }

  @Specialization(guards = "!isOwn(value)", limit = "5")
  final Object doOther(Object value, @CachedLibrary("value") InteropLibrary interop) {
    try {
      if (interop.isNull(value)) {
        return Nil.NIL;
      } else if (interop.isBoolean(value)) {
        return interop.asBoolean(value);
      } else if (interop.isString(value)) {
        return doString(interop.asString(value));
      } else if (!interop.isNumber(value)) {
        return value;
      } else if (interop.fitsInDouble(value)) {
        return interop.asDouble(value);
      }
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
    throw inexact(value);
  }

  @TruffleBoundary
  private LoxError inexact(Object number) {
    return new LoxError(this, "No Lox number holds " + ForeignValues.display(number) + " exactly.");
  }

  static boolean isOwn(Object value) {
    return value instanceof LoxObject || value instanceof ExportedCollection;
  }
}
