package dev.trufflelox.runtime.values;

/** How values leave Lox. {@link ToLoxNode} is the way in. */
public final class FromLox {
  /** Up to here, doubles count every integer. */
  private static final double MAX_WHOLE = 0x1p53;

  private FromLox() {}

  /**
   * A string leaves as a {@code String}, a whole number as an {@code Integer} or a {@code Long},
   * and a list or the like as an {@link ExportedCollection}.
   */
  public static Object convert(Object value) {
    if (value instanceof Double number) {
      return narrowed(number);
    }
    if (value instanceof LoxString string) {
      return string.text();
    }
    return value instanceof LoxObject object ? object.exported() : value;
  }

  private static Object narrowed(double number) {
    long whole = (long) number;
    // Comparing bits keeps -0 a double.
    if (Double.doubleToRawLongBits((double) whole) != Double.doubleToRawLongBits(number)
        || Math.abs(number) > MAX_WHOLE) {
      return number;
    }
    if ((int) whole == whole) {
      return (int) whole;
    }
    return whole;
  }
}
