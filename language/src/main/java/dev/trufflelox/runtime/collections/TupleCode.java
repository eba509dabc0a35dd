package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ShortString;
import org.jspecify.annotations.Nullable;

/**
 * Packs a short tuple that has no place in {@link PackedTuple}'s fixed layout, such as {@code (x,
 * y, "east")}, into the two words of a {@link MapKeys key}. It is a stack of 120 bits. Each element
 * takes as many as it needs, with a tag on top that tells how to pop it:
 *
 * <pre>
 * element                  bits                                        tag
 * an integer               its zigzag form, and that one's width       INTEGER
 * a short string           its bytes, and their count                  TEXT
 * a tuple                  its elements, and their count less one      TUPLE
 * nil, a boolean, a float  a float's 32 bits, and which of them it is  OTHER
 * </pre>
 *
 * Tuples nest only one deep. Whether a tuple fits depends on nothing but its value, so equal tuples
 * are all packed or all hashed. In compiled code, escape analysis keeps the stack in registers.
 */
public final class TupleCode {
  private static final int CAPACITY = 120;

  /** The top byte of the second word. No string has it: 7 code points can't be 0 bytes. */
  private static final long MARK = 0x7f;

  private static final int MARK_SHIFT = CAPACITY - Long.SIZE;

  private static final int TAG_BITS = 2;
  private static final int INTEGER = 0;
  private static final int TEXT = 1;
  private static final int TUPLE = 2;
  private static final int OTHER = 3;

  // The widths of what lies under each tag.
  private static final int WIDTH_BITS = 6;
  private static final int LENGTH_BITS = 4;
  private static final int SIZE_BITS = 3;
  private static final int KIND_BITS = 2;

  private static final int NIL = 0;
  private static final int FALSE = 1;
  private static final int TRUE = 2;
  private static final int FLOAT = 3;

  // One push takes less than a word.
  private static final double INTEGER_LIMIT = 0x1p53;
  private static final int HEAD_BYTES = 7;
  private static final int HEAD_BITS = HEAD_BYTES * Byte.SIZE;

  private long low;
  private long high;
  private int used;

  /** Null if the tuple doesn't fit. */
  static @Nullable PackedTuple of(LoxTuple tuple) {
    TupleCode code = new TupleCode();
    code.pushTuple(tuple, /* isInner= */ false);
    return code.fits() ? new PackedTuple(code.first(), code.second()) : null;
  }

  public boolean fits() {
    return used <= CAPACITY;
  }

  public long first() {
    return low;
  }

  public long second() {
    return (MARK << MARK_SHIFT) | high;
  }

  /** Whether {@link #pushInteger} takes the number. */
  public static boolean isInteger(double number) {
    return Math.abs(number) < INTEGER_LIMIT && (long) number == number;
  }

  public void pushInteger(double number) {
    long whole = (long) number;
    long zigzag = (whole << 1) ^ (whole >> (Long.SIZE - 1));
    int width = Long.SIZE - Long.numberOfLeadingZeros(zigzag | 1);
    pushTagged((zigzag << WIDTH_BITS) | width, width + WIDTH_BITS, INTEGER);
  }

  /** For any other number. It fits if a {@code float} holds it, as for halves and infinity. */
  public void pushFloat(double number) {
    if ((float) number == number) {
      long bits = Integer.toUnsignedLong(Float.floatToRawIntBits((float) number));
      pushTagged((bits << KIND_BITS) | FLOAT, Float.SIZE + KIND_BITS, OTHER);
    } else {
      giveUp();
    }
  }

  /** The longest short string overflows a push, but also the whole stack. */
  public void pushText(ShortString text) {
    int length = text.byteLength();
    int headBits = Math.min(length, HEAD_BYTES) * Byte.SIZE;
    long tail = (text.firstWord() >>> HEAD_BITS) | (text.secondWord() << Byte.SIZE);
    push(text.firstWord() & mask(HEAD_BITS), headBits);
    pushTagged((tail << LENGTH_BITS) | length, length * Byte.SIZE - headBits + LENGTH_BITS, TEXT);
  }

  /** For any element that is no number, short string or tuple. */
  public void pushOther(Object element) {
    if (element instanceof Boolean truth) {
      pushTagged(truth ? TRUE : FALSE, KIND_BITS, OTHER);
    } else if (element == Nil.NIL) {
      pushTagged(NIL, KIND_BITS, OTHER);
    } else {
      giveUp();
    }
  }

  @TruffleBoundary
  public void pushInner(LoxTuple tuple) {
    pushTuple(tuple, /* isInner= */ true);
  }

  /** Makes a tuple of the elements that were pushed last. */
  public void endTuple(int size) {
    pushTagged(size - 1, SIZE_BITS, TUPLE);
  }

  private void pushTuple(LoxTuple tuple, boolean isInner) {
    if (tuple.size() > PackedTuple.MAX_SIZE) {
      giveUp();
    }
    for (int i = 0; i < tuple.size() && fits(); i++) {
      Object element = tuple.reference(i);
      if (element == null) {
        pushNumber(tuple.number(i));
      } else if (element instanceof ShortString text) {
        pushText(text);
      } else if (!isInner && element instanceof LoxTuple inner) {
        pushInner(inner);
      } else {
        pushOther(element);
      }
    }
    endTuple(tuple.size());
  }

  private void pushNumber(double number) {
    if (isInteger(number)) {
      pushInteger(number);
    } else {
      pushFloat(number);
    }
  }

  private void giveUp() {
    used = CAPACITY + 1;
  }

  private void pushTagged(long bits, int width, int tag) {
    push((bits << TAG_BITS) | tag, width + TAG_BITS);
  }

  /** Java takes the distance of a shift modulo 64, so a width of 0 needs two shifts. */
  private void push(long bits, int width) {
    high = (high << width) | ((low >>> 1) >>> ~width);
    low = (low << width) | bits;
    used += width;
  }

  private static long mask(int width) {
    return (1L << width) - 1;
  }

  // From the words back to the tuple.

  static boolean isSecondWord(long word) {
    return word >>> MARK_SHIFT == MARK;
  }

  @TruffleBoundary
  static Object unpack(long first, long second) {
    TupleCode code = new TupleCode();
    code.low = first;
    code.high = second & mask(MARK_SHIFT);
    return code.popElement();
  }

  private Object popElement() {
    return switch ((int) pop(TAG_BITS)) {
      case INTEGER -> popInteger();
      case TEXT -> popText();
      case TUPLE -> popTuple();
      default -> popOther();
    };
  }

  private double popInteger() {
    long zigzag = pop((int) pop(WIDTH_BITS));
    return (double) ((zigzag >>> 1) ^ -(zigzag & 1));
  }

  private ShortString popText() {
    int length = (int) pop(LENGTH_BITS);
    int headBits = Math.min(length, HEAD_BYTES) * Byte.SIZE;
    long tail = pop(length * Byte.SIZE - headBits);
    return ShortString.of(pop(headBits) | (tail << HEAD_BITS), tail >>> Byte.SIZE, length);
  }

  private LoxTuple popTuple() {
    LoxTuple tuple = new LoxTuple((int) pop(SIZE_BITS) + 1);
    for (int i = tuple.size() - 1; i >= 0; i--) {
      tuple.init(i, popElement());
    }
    return tuple;
  }

  private Object popOther() {
    return switch ((int) pop(KIND_BITS)) {
      case NIL -> Nil.NIL;
      case FALSE -> false;
      case TRUE -> true;
      default -> (double) Float.intBitsToFloat((int) pop(Float.SIZE));
    };
  }

  private long pop(int width) {
    long bits = low & mask(width);
    low = (low >>> width) | ((high << 1) << ~width);
    high >>>= width;
    return bits;
  }
}
