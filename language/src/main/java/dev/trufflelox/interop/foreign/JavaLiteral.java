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

  private final boolean roundsForFloat;

  JavaLiteral(Object number) {
    this(number, false);
  }

  private JavaLiteral(Object number, boolean roundsForFloat) {
    this.number = number;
    this.roundsForFloat = roundsForFloat;
  }

  /** One that a float parameter accepts too. A double parameter still gets it exactly. */
  static JavaLiteral roundedForFloat(Object number) {
    return new JavaLiteral(number, true);
  }

  @ExportMessage(name = "isNumber")
  @ExportMessage(name = "fitsInDouble")
  boolean isNumber() {
    return true;
  }

  @ExportMessage(name = "fitsInByte")
  @ExportMessage(name = "fitsInShort")
  boolean fitsBelowInt() {
    return false;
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
    return roundsForFloat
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
    return (float) asDouble();
  }

  @ExportMessage
  double asDouble() throws UnsupportedMessageException {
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
