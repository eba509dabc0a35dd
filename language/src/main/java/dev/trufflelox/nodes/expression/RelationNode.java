package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Values;

/** The general path of a {@link ComparisonNode}. */
@Introspectable
@GenerateInline(value = false, inherit = true)
@ImportStatic(Values.class)
abstract class RelationNode extends Node {
  abstract boolean execute(Object left, Object right);
}
