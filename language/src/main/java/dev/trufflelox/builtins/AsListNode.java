package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.control.WalkNode;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxRange;
import dev.trufflelox.runtime.collections.RangeIterator;
import dev.trufflelox.runtime.values.Safepoints;

/** Gives a list as it is, and makes a new one of anything else that can be walked. */
@GenerateInline(false)
abstract class AsListNode extends Node {
  abstract LoxList execute(Object elements);

  @Specialization
  static LoxList doList(LoxList list) {
    return list;
  }

  /** Too long a range is refused before it can fill the memory. */
  @Specialization
  @TruffleBoundary
  final LoxList doRange(LoxRange range) {
    double[] numbers = new double[LoxList.checkLength((long) range.length(), this)];
    RangeIterator iterator = range.iterator();
    for (int i = 0; iterator.advance(); i++) {
      numbers[i] = iterator.number();
      Safepoints.pollSometimes(this, i);
    }
    return new LoxList(numbers);
  }

  @Fallback
  final LoxList doOther(Object elements, @Cached WalkNode walk, @Cached AppendNode append) {
    LoxList list = new LoxList();
    for (Object cursor = walk.start(elements); walk.hasNext(cursor); ) {
      append.execute(list, walk.next(cursor));
    }
    LoopNode.reportLoopCount(this, list.size());
    return list;
  }
}
