package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.trufflelox.runtime.values.ExportedCollection;
import dev.trufflelox.runtime.values.ForeignEquality;
import dev.trufflelox.runtime.values.LongString;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.StructuralObject;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.PackedKeyTable;
import dev.trufflelox.tables.WordHash;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * How a value is a key of a {@link PackedKeyTable}. Values that are {@code ==} have the same words.
 *
 * <pre>
 * key              first word      second word                   object
 * a number         its bits        0
 * a short string   eight bytes     seven bytes and their count
 * a few integers   as {@link PackedTuple} says
 * a short tuple    as {@link TupleCode} says
 * anything else    its hash        0                             the key
 * </pre>
 *
 * A table stores no second words while all of them are 0. A hash is held in the bits of a NaN,
 * which no key is, so it never equals a number. A foreign value that is {@code ==} to a number or a
 * string has that one's words, and is the object.
 */
final class MapKeys {
  /** The second word of a number, and of a hash. */
  static final long NO_TEXT = 0;

  static final long NAN_BITS = 0x7ff8L << 48;

  static final BiPredicate<Object, Object> ARE_EQUAL =
      (key, resident) -> key == resident || Values.areEqual(key, resident);

  private MapKeys() {}

  /** Like {@link #standIn}, but a tuple is packed if it can be. Null if it is or holds NaN. */
  static @Nullable Object standInUnlessNaN(Object key) {
    if (key instanceof LoxTuple tuple) {
      PackedTuple packed = PackedTuple.of(withStandIns(tuple, /* isInner= */ false));
      return packed != null ? packed : TupleHash.holdsNaN(tuple) ? null : tuple;
    }
    Object standIn = standIn(key);
    return standIn instanceof Double number && number.isNaN() ? null : standIn;
  }

  /** An equal tuple, without the foreign values that might keep it from being packed. */
  private static LoxTuple withStandIns(LoxTuple tuple, boolean isInner) {
    if (!mayPackWithStandIns(tuple, isInner)) {
      return tuple;
    }
    LoxTuple own = new LoxTuple(tuple.size());
    for (int i = 0; i < tuple.size(); i++) {
      own.init(
          i,
          !isInner && tuple.get(i) instanceof LoxTuple inner
              ? withStandIns(inner, /* isInner= */ true)
              : standIn(tuple.get(i)));
    }
    return own;
  }

  /** Whether a tuple that is short enough to pack holds a foreign value where one could be. */
  static boolean mayPackWithStandIns(LoxTuple tuple, boolean isInner) {
    if (tuple.hasOnlyNumbers() || tuple.size() > PackedTuple.MAX_SIZE) {
      return false;
    }
    for (int i = 0; i < tuple.size(); i++) {
      Object element = tuple.reference(i);
      if (element instanceof LoxTuple inner
          ? !isInner && mayPackWithStandIns(inner, /* isInner= */ true)
          : element != null && Values.isForeign(element)) {
        return true;
      }
    }
    return false;
  }

  /** The key itself, or the Lox number or string that a foreign key is equal to. */
  static Object standIn(Object key) {
    Object standIn = Values.isForeign(key) ? ForeignEquality.standIn(key) : null;
    return standIn == null ? key : standIn;
  }

  /** For a key from the host. No map has NaN, or a number that Lox can't hold. */
  @TruffleBoundary
  static boolean isValidIncoming(Object key) {
    InteropLibrary interop = InteropLibrary.getUncached();
    if (key instanceof LoxTuple || key instanceof ExportedCollection) {
      return standInUnlessNaN(ToLoxNode.getUncached().execute(key)) != null;
    }
    try {
      return key instanceof String
          || !interop.isNumber(key)
          || !Double.isNaN(interop.asDouble(key));
    } catch (UnsupportedMessageException e) {
      return false;
    }
  }

  /** Adding 0 turns -0 into 0. */
  static long bitsOf(double number) {
    return Double.doubleToRawLongBits(number + 0.0);
  }

  static long wordOfHash(int hash) {
    return NAN_BITS | Integer.toUnsignedLong(hash);
  }

  static long firstWord(Object standIn) {
    if (standIn instanceof ShortString string) {
      return string.firstWord();
    } else if (standIn instanceof Double number) {
      return bitsOf(number);
    } else if (standIn instanceof PackedTuple packed) {
      return packed.first();
    } else if (standIn instanceof StructuralObject value) {
      return wordOfHash(value.contentHash());
    } else if (standIn instanceof LoxObject) {
      return wordOfHash(System.identityHashCode(standIn));
    }
    return wordOfHash(
        standIn instanceof Boolean truth ? truth.hashCode() : ForeignEquality.hash(standIn));
  }

  static long secondWord(Object standIn) {
    if (standIn instanceof PackedTuple packed) {
      return packed.second();
    }
    return standIn instanceof ShortString string ? string.secondWord() : NO_TEXT;
  }

  /** What the table keeps beside the words, or null if the words say it all. */
  static @Nullable Object objectOf(Object key) {
    if (key instanceof ShortString || key instanceof Double) {
      return null;
    }
    return key instanceof LongString string ? string.flat() : key;
  }

  /** The reverse of the three methods above, for a key that is no number and has no object. */
  static Object unpack(long first, long second) {
    if (TupleCode.isSecondWord(second)) {
      return TupleCode.unpack(first, second);
    }
    return ShortString.isSecondWord(second)
        ? ShortString.unpack(first, second)
        : PackedTuple.unpack(first, second);
  }

  /** For a value whose hash comes from its elements. Values that are {@code ==} have the same. */
  static int hashOf(Object value) {
    Object standIn = standIn(value);
    return WordHash.finish(WordHash.combine(firstWord(standIn), secondWord(standIn)));
  }

  static int find(PackedKeyTable table, Object key, Object standIn) {
    return table.find(firstWord(standIn), secondWord(standIn), objectOf(key), ARE_EQUAL);
  }

  static int add(PackedKeyTable table, LoxString key) {
    return table.add(firstWord(key), secondWord(key), objectOf(key));
  }

  static int remove(PackedKeyTable table, Object key, Object standIn) {
    return table.remove(firstWord(standIn), secondWord(standIn), objectOf(key), ARE_EQUAL);
  }
}
