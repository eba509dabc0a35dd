package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;
import java.util.List;
import java.util.function.Supplier;

/** The members of maps. */
final class MapBuiltins {
  static final List<Builtin> ALL =
      List.of(
          member("length", "The number of keys.", LengthNode::new),
          member("has(k)", "Whether k is a key, even if its value is nil.", HasNode::new),
          member("remove(k)", "Removes k and returns its value, or nil.", RemoveNode::new),
          member("clear()", "Removes every key.", ClearNode::new),
          member("keys()", "A new list of the keys, in order.", () -> new ListingNode(true)),
          member("values()", "A new list of the values, in order.", () -> new ListingNode(false)));

  private MapBuiltins() {}

  private static Builtin member(String signature, String description, Supplier<BuiltinNode> node) {
    return new Builtin(Type.MAP, signature, description, node);
  }

  private static final class LengthNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object map) {
      return (double) ((LoxMap) map).size();
    }
  }

  private static final class HasNode extends BuiltinNode.Binary {
    @Child private ProbeKeyNode probe = ProbeKeyNode.create();

    @Override
    protected Object execute(Object map, Object key) {
      return probe.find((LoxMap) map, key) >= 0;
    }
  }

  private static final class RemoveNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object map, Object key) {
      Object value = ((LoxMap) map).remove(key, this);
      return value == null ? Nil.NIL : value;
    }
  }

  private static final class ClearNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object map) {
      ((LoxMap) map).clear();
      return Nil.NIL;
    }
  }

  private static final class ListingNode extends BuiltinNode.Unary {
    private final boolean listsKeys;

    ListingNode(boolean listsKeys) {
      this.listsKeys = listsKeys;
    }

    @Override
    @TruffleBoundary
    protected Object execute(Object map) {
      LoxList list = new LoxList();
      for (LoxMap.Walk entry = ((LoxMap) map).walk(); entry.advance(); ) {
        list.add(listsKeys ? entry.key() : entry.value(), this);
        Safepoints.pollSometimes(this, list.size());
      }
      return list;
    }
  }
}
