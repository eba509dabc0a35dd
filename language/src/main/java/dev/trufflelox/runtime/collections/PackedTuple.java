package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import org.jspecify.annotations.Nullable;

/**
 * A tuple of small integers, such as {@code (x, y)}, as the two words of a {@link MapKeys key}. A
 * map keeps just the words. So such a key takes no object, and a lookup follows no pointer. An
 * element may also be a pair of them, as in {@code ((x, y), heading)}, and then counts as two.
 *
 * <pre>
 * first word    the bits of a NaN, the count less one in 3 bits, and numbers 0, 2, ... in 48 bits
 * second word   a bit for each element that is a pair, and numbers 1, 3, ... in 48 bits
 * </pre>
 *
 * Each of two numbers has 48 bits, each of three or four has 24, and each of eight has 12.
 *
 * <p>In compiled code, the sizes and the sets of pairs that these methods take must be constants.
 */
public record PackedTuple(long first, long second) {
  /** The most numbers. */
  public static final int MAX_SIZE = 8;

  /** What {@link #pairsIn} gives for a tuple that has anything but numbers and pairs of them. */
  public static final int OTHER_SHAPE = -1;

  /** A number that doesn't fit makes its word negative, which no other word is. */
  private static final long TOO_LARGE = -1;

  private static final int ELEMENT_BITS = 48;
  private static final double INTEGER_BIAS = 0x1.8p52;

  /** The words in this layout, or else in that of {@link TupleCode}. Null if neither fits. */
  static @Nullable PackedTuple of(LoxTuple tuple) {
    int size = tuple.size();
    int pairs = tuple.hasOnlyNumbers() && size <= MAX_SIZE ? 0 : pairsIn(tuple, size);
    if (pairs != OTHER_SHAPE) {
      PackedTuple packed = of(tuple, size, pairs);
      if (packed.fits()) {
        return packed;
      }
    }
    return TupleCode.of(tuple);
  }

  /** For a tuple with those {@linkplain #pairsIn pairs}. The caller must ask whether it fits. */
  public static PackedTuple of(LoxTuple tuple, int size, int pairs) {
    int count = pairs == 0 ? size : size + Integer.bitCount(pairs);
    LoxTuple flat = pairs == 0 ? tuple : flatten(tuple, size, pairs, count);
    long tag = MapKeys.NAN_BITS | ((count - 1L) << ELEMENT_BITS);
    return new PackedTuple(
        tag | pack(flat, count, 0, flat.number0, flat.number2),
        ((long) pairs << ELEMENT_BITS) | pack(flat, count, 1, flat.number1, flat.number3));
  }

  /** Only for a result of the method above. */
  public boolean fits() {
    return (first | second) >= 0;
  }

  /** A bit for each element that is a pair of numbers, or {@link #OTHER_SHAPE}. */
  @ExplodeLoop
  public static int pairsIn(LoxTuple tuple, int size) {
    int pairs = 0;
    for (int i = 0; i < size; i++) {
      Object element = tuple.reference(i);
      if (element != null) {
        boolean isPair =
            element instanceof LoxTuple inner && inner.size() == 2 && inner.hasOnlyNumbers();
        pairs |= isPair ? 1 << i : OTHER_SHAPE;
      }
    }
    return size + Integer.bitCount(pairs) > MAX_SIZE ? OTHER_SHAPE : pairs;
  }

  @ExplodeLoop
  @SuppressWarnings("NullAway") // The element is a pair.
  private static LoxTuple flatten(LoxTuple tuple, int size, int pairs, int count) {
    LoxTuple flat = new LoxTuple(count);
    for (int i = 0, to = 0; i < size; i++) {
      if ((pairs & (1 << i)) == 0) {
        flat.initNumber(to++, tuple.number(i));
      } else {
        LoxTuple pair = (LoxTuple) tuple.reference(i);
        flat.initNumber(to++, pair.number0);
        flat.initNumber(to++, pair.number1);
      }
    }
    return flat;
  }

  /** Every other number from the start on. The first two are given, which spares C1 a loop. */
  @ExplodeLoop
  private static long pack(LoxTuple tuple, int size, int start, double first, double second) {
    int width = widthFor(size);
    long word = bitsOf(first, width);
    if (start + 2 < size) {
      word |= bitsOf(second, width) << width;
    }
    for (int i = start + LoxTuple.FIELDS; i < size; i += 2) {
      word |= bitsOf(tuple.number(i), width) << (i / 2 * width);
    }
    return word;
  }

  /**
   * Adding the bias leaves an integer in the low bits, and needs no code for NaN as a cast does.
   */
  private static long bitsOf(double number, int width) {
    int spare = Long.SIZE - width;
    long top = Double.doubleToRawLongBits(number + INTEGER_BIAS) << spare;
    return (top >> spare) == number ? top >>> spare : TOO_LARGE;
  }

  private static int widthFor(int size) {
    return size == 2 ? 48 : size <= 4 ? 24 : size <= 6 ? 16 : 12;
  }

  /** For the first word of a key that is neither a short string nor an object. */
  static boolean isPacked(long first) {
    return first > MapKeys.NAN_BITS;
  }

  @TruffleBoundary
  static LoxTuple unpack(long first, long second) {
    PackedTuple packed = new PackedTuple(first, second);
    int pairs = (int) (second >>> ELEMENT_BITS);
    LoxTuple tuple = new LoxTuple(packed.count() - Integer.bitCount(pairs));
    for (int i = 0, from = 0; i < tuple.size(); i++) {
      if ((pairs & (1 << i)) == 0) {
        tuple.initNumber(i, packed.number(from++));
      } else {
        tuple.initReference(i, LoxTuple.of(packed.number(from), packed.number(from + 1)));
        from += 2;
      }
    }
    return tuple;
  }

  private int count() {
    return (int) ((first - MapKeys.NAN_BITS) >>> ELEMENT_BITS) + 1;
  }

  private double number(int index) {
    int width = widthFor(count());
    int spare = Long.SIZE - width;
    long word = (index & 1) == 0 ? first : second;
    return (double) (((word >>> (index / 2 * width)) << spare) >> spare);
  }
}
