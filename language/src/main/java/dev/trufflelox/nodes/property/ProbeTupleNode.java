package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.PackedTuple;
import dev.trufflelox.runtime.collections.TupleCode;
import dev.trufflelox.runtime.collections.TupleHash;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.PackedKeyTable;
import org.jspecify.annotations.Nullable;

/**
 * Finds or adds a key that is a tuple of one shape. The size is a constant, so {@code @ExplodeLoop}
 * unrolls the loops over the elements. A tuple that can be packed is passed to no call, so in
 * {@code m[(x, y)]} escape analysis leaves only {@code x} and {@code y}.
 */
public final class ProbeTupleNode extends Node {
  /** All but the first add the key if it is absent, and so always give a position. */
  public enum Purpose {
    FIND,
    ADD_TO_SET,
    PUT_NUMBER,
    PUT_REFERENCE
  }

  private final Purpose purpose;
  private final int size;
  private final int pairs;
  private final BranchProfile isIrregular = BranchProfile.create();
  private final BranchProfile isCoded = BranchProfile.create();
  private final BranchProfile isHashed = BranchProfile.create();

  @CompilationFinal(dimensions = 1)
  private final Element[] elements;

  /** A site that only adds keys is compiled without the probe. {@code makeRoom} finds a key too. */
  @CompilationFinal private boolean hasFound;

  public ProbeTupleNode(LoxTuple sample, Purpose purpose) {
    this.purpose = purpose;
    this.size = sample.size();
    this.pairs = PackedTuple.pairsIn(sample, size);
    this.elements = new Element[size];
    for (int i = 0; i < size; i++) {
      elements[i] = new Element(i);
    }
  }

  public boolean accepts(LoxTuple key) {
    return key.size() == size
        && (pairs == 0 ? key.hasOnlyNumbers() : PackedTuple.pairsIn(key, size) == pairs);
  }

  public int execute(LoxMap map, LoxTuple key) {
    if (pairs != PackedTuple.OTHER_SHAPE) {
      PackedTuple packed = PackedTuple.of(key, size, pairs);
      if (packed.fits()) {
        return withWords(map, packed.first(), packed.second());
      }
    }
    isIrregular.enter();
    TupleCode code = encode(key);
    if (code.fits()) {
      isCoded.enter();
      return withWords(map, code.first(), code.second());
    }
    isHashed.enter();
    int probed = probeHashed(map, key);
    return purpose == Purpose.FIND || isReady(map, probed)
        ? probed
        : map.makeRoom(key, probed, purpose == Purpose.PUT_NUMBER, this);
  }

  private int withWords(LoxMap map, long first, long second) {
    if (purpose == Purpose.FIND) {
      return map.findPacked(first, second);
    }
    boolean probes = hasFound || CompilerDirectives.inInterpreter();
    int probed = probes ? map.probePacked(first, second) : PackedKeyTable.UNSURE;
    if (!isReady(map, probed)) {
      return map.makeRoom(first, second, null, probed, purpose == Purpose.PUT_NUMBER, this);
    }
    if (!hasFound) {
      hasFound = true;
    }
    return probed;
  }

  private boolean isReady(LoxMap map, int probed) {
    return purpose == Purpose.ADD_TO_SET
        ? probed >= 0
        : map.hasRoom(probed, purpose == Purpose.PUT_NUMBER);
  }

  @ExplodeLoop
  private TupleCode encode(LoxTuple key) {
    TupleCode code = new TupleCode();
    for (Element element : elements) {
      element.push(key, code);
    }
    code.endTuple(size);
    return code;
  }

  @ExplodeLoop
  private int probeHashed(LoxMap map, LoxTuple key) {
    long sum = 0;
    boolean isUnsure = false;
    for (Element element : elements) {
      long word = element.wordIn(key);
      sum = TupleHash.add(sum, word);
      isUnsure |= word == TupleHash.NAN_WORD;
    }
    if (isUnsure) {
      return PackedKeyTable.UNSURE;
    }
    int position = map.probeHash(TupleHash.finish(key, sum));
    return position < 0 || matches(key, map.keyObject(position)) ? position : PackedKeyTable.UNSURE;
  }

  @ExplodeLoop
  private boolean matches(LoxTuple key, @Nullable Object stored) {
    if (!(stored instanceof LoxTuple resident && resident.size() == size)) {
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
    private final int index;
    private final ColdPath isNumber = new ColdPath();
    private final ColdPath isShort = new ColdPath();
    private final ColdPath isOther = new ColdPath();

    // Packing tells more kinds apart than hashing does.
    private final ColdPath isInteger = new ColdPath();
    private final ColdPath isFraction = new ColdPath();
    private final ColdPath isPair = new ColdPath();
    private final ColdPath isTuple = new ColdPath();

    Element(int index) {
      this.index = index;
    }

    void push(LoxTuple key, TupleCode code) {
      Object reference = key.reference(index);
      if (reference == null) {
        pushNumber(key.number(index), code);
      } else if (reference instanceof ShortString string) {
        isShort.enter();
        code.pushText(string);
      } else if (!(reference instanceof LoxTuple inner)) {
        isOther.enter();
        code.pushOther(reference);
      } else if (inner.size() == 2 && inner.hasOnlyNumbers()) {
        isPair.enter();
        pushNumber(inner.number(0), code);
        pushNumber(inner.number(1), code);
        code.endTuple(2);
      } else {
        isTuple.enter();
        code.pushInner(inner);
      }
    }

    private void pushNumber(double number, TupleCode code) {
      if (TupleCode.isInteger(number)) {
        isInteger.enter();
        code.pushInteger(number);
      } else {
        isFraction.enter();
        code.pushFloat(number);
      }
    }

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
      return TupleHash.wordUnlessForeign(reference);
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
