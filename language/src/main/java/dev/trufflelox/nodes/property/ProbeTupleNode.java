package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.PackedTuple;
import dev.trufflelox.runtime.collections.TupleHash;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.PackedKeyTable;
import org.jspecify.annotations.Nullable;

/**
 * The case of {@link ProbeKeyNode} for tuples of one size. The size is a constant, so
 * {@code @ExplodeLoop} unrolls the loops over the elements. Nothing passes the tuple to a call, so
 * in {@code m[(x, y)]} escape analysis leaves only {@code x} and {@code y}.
 */
final class ProbeTupleNode extends Node {
  private final int size;
  private final ColdPath isNumbers = new ColdPath();
  private final ColdPath isHashed = new ColdPath();

  @CompilationFinal(dimensions = 1)
  private final Element[] elements;

  ProbeTupleNode(int size) {
    this.size = size;
    this.elements = new Element[size];
    for (int i = 0; i < size; i++) {
      elements[i] = new Element(i);
    }
  }

  boolean accepts(LoxTuple key) {
    return key.size() == size;
  }

  int execute(LoxMap map, LoxTuple key) {
    if (key.hasOnlyNumbers()) {
      isNumbers.enter();
      long first = PackedTuple.firstWord(key, size);
      long second = PackedTuple.secondWord(key, size);
      if (PackedTuple.fit(first, second)) {
        return map.probePacked(first, second);
      }
    }
    isHashed.enter();
    return probeHashed(map, key);
  }

  @ExplodeLoop
  private int probeHashed(LoxMap map, LoxTuple key) {
    long sum = 0;
    boolean isUnsure = false;
    // Numbers beside an unused array of references may be in the map as a packed tuple.
    boolean isUnpacked = key.hasOnlyNumbers();
    for (Element element : elements) {
      long word = element.wordIn(key);
      sum = TupleHash.add(sum, word);
      isUnsure |= word == TupleHash.NAN_WORD;
      isUnpacked |= !key.holdsNumber(element.index);
    }
    if (isUnsure || !isUnpacked) {
      return PackedKeyTable.UNSURE;
    }
    int position = map.probeHash(TupleHash.finish(sum));
    return position < 0 || matches(key, map.keyObject(position)) ? position : PackedKeyTable.UNSURE;
  }

  @ExplodeLoop
  private boolean matches(LoxTuple key, @Nullable Object stored) {
    if (!(stored instanceof LoxTuple resident && accepts(resident))) {
      return false;
    }
    boolean same = true;
    for (Element element : elements) {
      same &= element.matches(key, resident);
    }
    return same;
  }

  /** One place in the tuple. It is compiled only for the kinds of value that it has held. */
  private static final class Element {
    final int index;
    private final ColdPath isNumber = new ColdPath();
    private final ColdPath isShort = new ColdPath();
    private final ColdPath isOther = new ColdPath();

    Element(int index) {
      this.index = index;
    }

    /** A foreign value may stand for a number, so like NaN it is left to the slow path. */
    long wordIn(LoxTuple key) {
      Object reference = key.reference(index);
      if (reference == null) {
        isNumber.enter();
        return TupleHash.wordOf(key.number(index));
      } else if (reference instanceof ShortString string) {
        isShort.enter();
        return TupleHash.wordOf(string);
      }
      isOther.enter();
      return Values.isForeign(reference) ? TupleHash.NAN_WORD : TupleHash.wordOfAny(reference);
    }

    /** It may miss a match, which the slow path then finds. */
    boolean matches(LoxTuple key, LoxTuple resident) {
      Object ours = key.reference(index);
      Object theirs = resident.reference(index);
      if (ours == null) {
        return isNumber.wasTaken() && theirs == null && key.number(index) == resident.number(index);
      } else if (isShort.wasTaken() && ours instanceof ShortString string) {
        return theirs instanceof ShortString other && string.hasSameWords(other);
      }
      return isOther.wasTaken() && (ours == theirs || (theirs != null && areEqual(ours, theirs)));
    }

    @TruffleBoundary
    private static boolean areEqual(Object ours, Object theirs) {
      return Values.areEqual(ours, theirs);
    }
  }
}
