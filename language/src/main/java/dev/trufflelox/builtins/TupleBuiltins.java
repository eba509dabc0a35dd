package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.syntax.catalogue.TupleMember;

/** The members of tuples. */
final class TupleBuiltins {
  private TupleBuiltins() {}

  static BuiltinNode createNode(TupleMember member) {
    return switch (member) {
      case LENGTH -> TupleBuiltinsFactory.LengthNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxTuple self) {
      return self.size();
    }
  }
}
