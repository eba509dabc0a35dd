package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.SharedKeys;
import java.util.List;

/**
 * {@code [key: value]}, with any keys. {@link RecordNode} is for keys that are all literal strings.
 */
public final class MapNode extends ExpressionNode {
  @Children private final ExpressionNode[] keys;
  @Children private final ExpressionNode[] values;
  private final SharedKeys noKeys = SharedKeys.of(List.of());

  public MapNode(ExpressionNode[] keys, ExpressionNode[] values) {
    this.keys = keys;
    this.values = values;
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    LoxMap map = new LoxMap(noKeys, LoxMap.NO_NUMBERS, LoxMap.NO_REFERENCES);
    for (int i = 0; i < keys.length; i++) {
      map.put(keys[i].execute(frame), values[i].execute(frame), keys[i]);
    }
    return map;
  }
}
