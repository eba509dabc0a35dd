package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.LoopNode;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;

/** {@code sortBy(key)}. It sorts a copy, so whatever the function does, no element is lost. */
abstract class SortByNode extends BuiltinNode {
  @Specialization
  final LoxList sortBy(LoxList self, Object key, @Cached("create(1)") CallbackNode callback) {
    callback.check(key);
    Object[] elements = self.toArray(this);
    Object[] keys = new Object[elements.length];
    LoopNode.reportLoopCount(this, keys.length);
    for (int i = 0; i < keys.length; i++) {
      keys[i] = callback.call(key, elements[i]);
    }
    SortNode.store(self, elements, NaturalSort.sortedBy(elements, keys, this), this);
    return self;
  }
}
