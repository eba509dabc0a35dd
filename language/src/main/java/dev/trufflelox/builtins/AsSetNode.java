package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.control.WalkNode;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.runtime.collections.LoxSet;

/** Gives a set as it is, and makes a new one of anything else that can be walked. */
@GenerateInline(false)
abstract class AsSetNode extends Node {
  abstract LoxSet execute(Object elements);

  @Specialization
  static LoxSet doSet(LoxSet set) {
    return set;
  }

  @Fallback
  final LoxSet doOther(Object elements, @Cached WalkNode walk, @Cached ProbeKeyNode probe) {
    LoxSet set = LoxSet.empty();
    for (Object cursor = walk.start(elements); walk.hasNext(cursor); ) {
      Object element = walk.next(cursor);
      set.add(element, probe.execute(set.asMap(), element), this);
    }
    LoopNode.reportLoopCount(this, set.size());
    return set;
  }
}
