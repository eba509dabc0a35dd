package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.PackedTuple;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.PackedKeyTable;

/** Sets the value of a map's key. Replacing a value is compiled in, and adding a key is a call. */
@GenerateInline(false)
@ImportStatic({Values.class, PackedTuple.class, ProbeTupleNode.Purpose.class})
public abstract class PutEntryNode extends Node {
  @Child private ProbeKeyNode probe = ProbeKeyNode.create();

  /** A site that only adds keys is compiled without the probe. {@code makeRoom} finds a key too. */
  @CompilationFinal private boolean hasReplaced;

  @NeverDefault
  public static PutEntryNode create() {
    return PutEntryNodeGen.create();
  }

  public abstract void execute(LoxMap map, Object key, Object value);

  @Specialization(
      guards = {"key.size() <= MAX_SIZE", "probe.accepts(key)"},
      limit = "2")
  static void doTupleToNumber(
      LoxMap map,
      LoxTuple key,
      double value,
      @Cached("new(key, PUT_NUMBER)") ProbeTupleNode probe) {
    map.setNumber(probe.execute(map, key), value);
  }

  @Specialization(
      guards = {"!isNumber(value)", "key.size() <= MAX_SIZE", "probe.accepts(key)"},
      limit = "2")
  static void doTupleToReference(
      LoxMap map,
      LoxTuple key,
      Object value,
      @Cached("new(key, PUT_REFERENCE)") ProbeTupleNode probe) {
    map.setReference(probe.execute(map, key), value);
  }

  @Specialization
  final void doNumber(LoxMap map, Object key, double value) {
    map.setNumber(positionFor(map, key, true), value);
  }

  @Specialization(guards = "!isNumber(value)")
  final void doReference(LoxMap map, Object key, Object value) {
    map.setReference(positionFor(map, key, false), value);
  }

  private int positionFor(LoxMap map, Object key, boolean forNumber) {
    boolean probes = hasReplaced || CompilerDirectives.inInterpreter();
    int probed = probes ? probe.execute(map, key) : PackedKeyTable.UNSURE;
    if (!map.hasRoom(probed, forNumber)) {
      return map.makeRoom(key, probed, forNumber, this);
    }
    if (!hasReplaced) {
      hasReplaced = true;
    }
    return probed;
  }
}
