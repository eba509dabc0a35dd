package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.PackedTuple;
import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.PackedKeyTable;

/**
 * Looks a key up in a map, with the hash and the comparison for the kinds of key that this site has
 * met. It gives the key's position, {@link PackedKeyTable#ABSENT} or {@link PackedKeyTable#UNSURE}.
 */
@Introspectable
@GenerateInline(false)
@ImportStatic({
  SharedKeys.class,
  Values.class,
  Double.class,
  PackedTuple.class,
  ProbeTupleNode.Purpose.class
})
public abstract class ProbeKeyNode extends Node {
  @NeverDefault
  public static ProbeKeyNode create() {
    return ProbeKeyNodeGen.create();
  }

  public abstract int execute(LoxMap map, Object key);

  /** The key's position or {@link PackedKeyTable#ABSENT}, however long it takes to tell. */
  public final int find(LoxMap map, Object key) {
    int position = execute(map, key);
    return CompilerDirectives.injectBranchProbability(
            CompilerDirectives.UNLIKELY_PROBABILITY, position == PackedKeyTable.UNSURE)
        ? map.find(key, this)
        : position;
  }

  /** A loop over a map's keys then reads its arrays in order, and hashes nothing. */
  @Specialization(guards = "map.isIterated(key)")
  static int doIterated(LoxMap map, Object key) {
    return map.iteratedPosition();
  }

  @Specialization(guards = "!isNaN(key)")
  static int doNumber(LoxMap map, double key) {
    return map.probeNumber(key);
  }

  /** As in {@code row["price"]}: an inline cache like that of an instance's field. */
  @Specialization(
      guards = {"key == name", "map.sharedKeys() == keys", "keys != null", "isField"},
      limit = "2")
  static int doRecordField(
      LoxMap map,
      LoxString key,
      @Cached("key") LoxString name,
      @Cached("map.sharedKeys()") SharedKeys keys,
      @Cached("isFieldName(key)") boolean isField,
      @Cached("keys.positionOf(key)") int position) {
    return position;
  }

  @Specialization(replaces = "doRecordField")
  static int doString(
      LoxMap map,
      LoxString key,
      @Cached @Exclusive ColdPath isShort,
      @Cached @Exclusive ColdPath isLong) {
    if (key instanceof ShortString words) {
      isShort.enter();
      return map.probeShort(words);
    }
    isLong.enter();
    return map.probeLong(key);
  }

  @Specialization(
      guards = {"key.size() <= MAX_SIZE", "probe.accepts(key)"},
      limit = "4")
  static int doTuple(LoxMap map, LoxTuple key, @Cached("new(key, FIND)") ProbeTupleNode probe) {
    return probe.execute(map, key);
  }

  @Specialization
  static int doOtherTuple(LoxMap map, LoxTuple key) {
    return PackedKeyTable.UNSURE;
  }

  @Specialization(guards = "!isStructural(key)")
  static int doIdentity(LoxMap map, LoxObject key) {
    return map.probeIdentity(key);
  }

  @Fallback
  static int doOther(LoxMap map, Object key) {
    return PackedKeyTable.UNSURE;
  }
}
