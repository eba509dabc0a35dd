package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.collections.LoxList;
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
      case ERROR -> ConstructorBuiltinsFactory.ErrorNodeGen.create();
    };
  }

  abstract static class ListNode extends BuiltinNode {
    @Specialization
    final LoxList list(Object n, Object fill) {
      return LoxList.filled(integerIn(n, 0, Limits.MAX_LIST_LENGTH), fill);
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
