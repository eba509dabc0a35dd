package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.collections.LoxHeap;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxSet;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.catalogue.Constructor;

/** The globals that make a value of a builtin type or class. */
final class ConstructorBuiltins {
  private ConstructorBuiltins() {}

  static BuiltinNode createNode(Constructor constructor) {
    return switch (constructor) {
      case LIST -> ConstructorBuiltinsFactory.ListNodeGen.create();
      case SET -> ConstructorBuiltinsFactory.SetNodeGen.create();
      case HEAP -> ConstructorBuiltinsFactory.HeapNodeGen.create();
      case RANGE -> RangeNodeGen.create();
      case ERROR -> ConstructorBuiltinsFactory.ErrorNodeGen.create();
    };
  }

  abstract static class ListNode extends BuiltinNode {
    @Specialization
    final LoxList collect(Object elements, Omitted fill, @Cached AsListNode asList) {
      if (elements instanceof Double) {
        throw expected("a length and a fill, or something to walk,", elements);
      }
      LoxList list = asList.execute(elements);
      return list == elements ? list.copy() : list;
    }

    @Specialization(guards = "isGiven(fill)")
    final LoxList fill(Object n, Object fill) {
      return LoxList.filled(integerIn(n, 0, Limits.MAX_LIST_LENGTH), fill);
    }
  }

  abstract static class SetNode extends BuiltinNode {
    @Specialization
    static LoxSet empty(Omitted elements) {
      return LoxSet.empty();
    }

    @Specialization(guards = "isGiven(elements)")
    static LoxSet collect(Object elements, @Cached AsSetNode asSet) {
      LoxSet set = asSet.execute(elements);
      return set == elements ? set.copy() : set;
    }
  }

  abstract static class HeapNode extends BuiltinNode {
    @Specialization
    static LoxHeap natural(Omitted compare) {
      return new LoxHeap(null);
    }

    @Specialization(guards = "isGiven(compare)")
    static LoxHeap orderedBy(Object compare, @Cached("create(2)") CallbackNode callback) {
      callback.check(compare);
      return new LoxHeap(compare);
    }
  }

  /** The method {@code init} of {@code Error}. The call site has set {@code line} already. */
  abstract static class ErrorNode extends BuiltinNode {
    @Specialization
    static LoxInstance init(LoxInstance self, Object message) {
      Fields.set(self, self.loxClass().layout().messageField(), message);
      return self;
    }
  }
}
