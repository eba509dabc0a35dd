package dev.trufflelox.runtime.values;

/** Formats a whole number of up to eight digits as a {@linkplain Words word}, with no loop. */
public final class Digits {
  static final int LIMIT = 100_000_000;

  private Digits() {}

  /** Whether the number is whole and below the limit, with no minus sign, which -0 has. */
  public static boolean isSmallCount(double number) {
    int whole = (int) number;
    return Double.doubleToRawLongBits((double) whole) == Double.doubleToRawLongBits(number)
        && whole >= 0
        && whole < LIMIT;
  }

  public static ShortString toShortString(int number) {
    long digits = eightOf(number);
    int width = widthOf(digits);
    return new ShortString(textOf(digits, width), 0, width, width);
  }

  /**
   * A byte from 0 to 9 for each digit. It splits the number into two parts of four digits, then
   * four of two, then eight of one. Each step divides all the parts at once, by a multiplication
   * and a shift, which is exact in their range.
   */
  static long eightOf(int number) {
    long byTenThousand = (number * 109_951_163L) >>> 40;
    long fours = byTenThousand | ((number - byTenThousand * 10_000) << 32);
    long byHundred = ((fours * 10_486) >>> 20) & 0x0000007f_0000007fL;
    long twos = byHundred | ((fours - byHundred * 100) << 16);
    long byTen = ((twos * 103) >>> 10) & 0x000f_000f_000f_000fL;
    return byTen | ((twos - byTen * 10) << 8);
  }

  /** Without the zeros in front, but at least 1. */
  static int widthOf(long digits) {
    return Long.BYTES - Words.firstNonZero(digits | (1L << 56));
  }

  /** The last so many digits, in ASCII. */
  static long textOf(long digits, int width) {
    return (digits + '0' * Words.EACH_BYTE) >>> ((Long.BYTES - width) << 3);
  }
}
