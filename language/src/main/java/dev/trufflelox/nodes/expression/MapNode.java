package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.LoxMap;

/** {@code [key: value]}. */
public final class MapNode extends ExpressionNode {
  @Children private final ExpressionNode[] keys;
  @Children private final ExpressionNode[] values;

  public MapNode(ExpressionNode[] keys, ExpressionNode[] values) {
    this.keys = keys;
    this.values = values;
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    LoxMap map = new LoxMap();
    for (int i = 0; i < keys.length; i++) {
      map.put(keys[i].execute(frame), values[i].execute(frame), keys[i]);
    }
    return map;
  }
}
