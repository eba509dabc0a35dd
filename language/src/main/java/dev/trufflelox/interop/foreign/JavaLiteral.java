package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.Answers;
import java.math.BigInteger;

/**
 * A number as an argument for Java. Left alone, Truffle picks the narrowest overload that holds the
 * value, so {@code Math.round(1e10)} would take a float and overflow. This one converts only as the
 * same literal does in Java: 1 is not a short, and 0.5 is not a float.
 */
@ExportLibrary(InteropLibrary.class)
final class JavaLiteral implements TruffleObject {
  /** An {@code Integer}, a {@code Long} or a {@code Double}. */
  private final Object number;

  private Rounding rounding;

  /** Whether a float parameter accepts a number that no float holds exactly. */
  enum Rounding {
    NEVER,
    ALWAYS,
    /**
     * Until Java asks for another type. For an {@code Object} parameter Truffle asks from {@code
     * byte} upwards and takes the first that fits, which must not be {@code float}.
     */
    IF_ONLY_FLOAT_IS_WANTED
  }

  JavaLiteral(Object number) {
    this(number, Rounding.NEVER);
  }

  JavaLiteral(Object number, Rounding rounding) {
    this.number = number;
    this.rounding = rounding;
  }

  @ExportMessage(name = "isNumber")
  @ExportMessage(name = "fitsInDouble")
  boolean isNumber() {
    return true;
  }

  @ExportMessage(name = "fitsInByte")
  @ExportMessage(name = "fitsInShort")
  boolean fitsBelowInt() {
    noteOtherTypeIsWanted();
    return false;
  }

  private void noteOtherTypeIsWanted() {
    if (rounding == Rounding.IF_ONLY_FLOAT_IS_WANTED) {
      rounding = Rounding.NEVER;
    }
  }

  @ExportMessage
  boolean fitsInInt() {
    return number instanceof Integer;
  }

  @ExportMessage(name = "fitsInLong")
  @ExportMessage(name = "fitsInBigInteger")
  boolean isWhole() {
    return number instanceof Integer || number instanceof Long;
  }

  @ExportMessage
  boolean fitsInFloat() {
    return rounding != Rounding.NEVER
        || (number instanceof Integer whole && whole.floatValue() == whole.doubleValue());
  }

  @ExportMessage
  byte asByte() throws UnsupportedMessageException {
    throw UnsupportedMessageException.create();
  }

  @ExportMessage
  short asShort() throws UnsupportedMessageException {
    throw UnsupportedMessageException.create();
  }

  @ExportMessage
  int asInt() throws UnsupportedMessageException {
    return Answers.orUnsupported(number instanceof Integer whole ? whole : null);
  }

  @ExportMessage
  long asLong() throws UnsupportedMessageException {
    return number instanceof Long whole ? whole : asInt();
  }

  @ExportMessage
  float asFloat() throws UnsupportedMessageException {
    if (!fitsInFloat()) {
      throw UnsupportedMessageException.create();
    }
    return (float) exactValue();
  }

  @ExportMessage
  double asDouble() throws UnsupportedMessageException {
    noteOtherTypeIsWanted();
    return exactValue();
  }

  private double exactValue() throws UnsupportedMessageException {
    return number instanceof Double exact ? exact : (double) asLong();
  }

  @ExportMessage
  @TruffleBoundary
  BigInteger asBigInteger() throws UnsupportedMessageException {
    return BigInteger.valueOf(asLong());
  }

  @ExportMessage
  @TruffleBoundary
  Object toDisplayString(boolean allowSideEffects) {
    return toString();
  }

  @Override
  public String toString() {
    return number.toString();
  }
}
