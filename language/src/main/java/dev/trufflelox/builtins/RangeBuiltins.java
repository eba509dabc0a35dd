package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.collections.LoxRange;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.syntax.catalogue.RangeMember;

/** The members of ranges. */
final class RangeBuiltins {
  private RangeBuiltins() {}

  static BuiltinNode createNode(RangeMember member) {
    return switch (member) {
      case LENGTH -> RangeBuiltinsFactory.LengthNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxRange self) {
      return self.length();
    }
  }
}
