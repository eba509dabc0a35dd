package dev.trufflelox.runtime.values;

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
    return left == right;
  }

  /** This folds to false in compiled code when either side is a constant such as {@code nil}. */
  public static boolean needsForeignEquality(Object left, Object right) {
    return isForeign(right) ? canEqualForeign(left) : canEqualForeign(right) && isForeign(left);
  }

  private static boolean canEqualForeign(Object value) {
    return value instanceof LoxObject ? value instanceof LoxString : !(value instanceof Boolean);
  }
}
