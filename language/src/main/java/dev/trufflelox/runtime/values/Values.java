package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;

/** What holds for values of every type. */
public final class Values {
  private Values() {}

  public static boolean isTruthy(Object value) {
    return value instanceof Boolean truth ? truth : value != Nil.NIL;
  }

  public static boolean isNumber(Object value) {
    return value instanceof Double;
  }

  public static boolean isForeign(Object value) {
    return !(value instanceof LoxObject || value instanceof Double || value instanceof Boolean);
  }

  /** Whether {@code ==} looks at the value's contents, and not at its identity. */
  public static boolean isStructural(LoxObject value) {
    return value instanceof StructuralObject;
  }

  public static boolean isCallable(Object value) {
    return isForeign(value)
        ? ForeignValues.isCallable(value)
        : value instanceof LoxCallable callable && !callable.isProperty();
  }

  /** What an error says that it got in place of the right argument. */
  @TruffleBoundary
  public static String describe(Object value) {
    if (value instanceof LoxObject object) {
      return object.describe();
    }
    return isForeign(value) ? "a foreign value" : Display.of(value, null);
  }

  /** Whether the number is an integer from 0 up to, but without, the length. */
  public static boolean isIndex(double index, int length) {
    int whole = (int) index;
    return whole == index && whole >= 0 && whole < length;
  }

  /** Lox's {@code ==}, for any two values. */
  public static boolean areEqual(Object left, Object right) {
    return areEqualOwn(left, right)
        || (needsForeignEquality(left, right) && ForeignEquality.areEqual(left, right));
  }

  /** {@code ==} for Lox's own values. A foreign value is here equal only to the same wrapper. */
  public static boolean areEqualOwn(Object left, Object right) {
    if (left instanceof Double a) {
      return right instanceof Double b && a.doubleValue() == b.doubleValue();
    }
    if (left instanceof LoxString a) {
      return right instanceof LoxString b && a.hasSameText(b);
    }
    if (left instanceof Boolean a) {
      return right instanceof Boolean b && a.booleanValue() == b.booleanValue();
    }
    if (left instanceof StructuralObject a) {
      return right instanceof StructuralObject b && haveSameContents(a, b);
    }
    return left == right;
  }

  @TruffleBoundary
  private static boolean haveSameContents(StructuralObject left, StructuralObject right) {
    return left.hasSameContents(right);
  }

  /** This folds to false in compiled code when either side is a constant such as {@code nil}. */
  public static boolean needsForeignEquality(Object left, Object right) {
    return isForeign(right) ? canEqualForeign(left) : canEqualForeign(right) && isForeign(left);
  }

  private static boolean canEqualForeign(Object value) {
    return value instanceof LoxObject ? value instanceof LoxString : !(value instanceof Boolean);
  }
}
