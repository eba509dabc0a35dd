package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.builtins.regex.LoxMatch;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.syntax.catalogue.MatchMember;

/** The members of what a regex finds. */
final class MatchBuiltins {
  private MatchBuiltins() {}

  static BuiltinNode createNode(MatchMember member) {
    return MatchBuiltinsFactory.PropertyNodeGen.create(member);
  }

  /** The member is a constant to the compiler, which keeps just its case of the switch. */
  abstract static class PropertyNode extends BuiltinNode {
    private final MatchMember member;

    PropertyNode(MatchMember member) {
      this.member = member;
    }

    @Specialization
    final Object read(LoxMatch self) {
      return switch (member) {
        case TEXT -> self.group(0);
        case START -> (double) self.start();
        case END -> (double) self.end();
        case GROUPS -> self.groups();
        case NAMED -> self.named();
      };
    }
  }
}
