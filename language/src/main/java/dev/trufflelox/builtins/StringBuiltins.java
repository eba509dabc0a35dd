package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.catalogue.StringMember;

/** The members of strings. {@link StringOperations} does the longer work. */
final class StringBuiltins {
  private StringBuiltins() {}

  static BuiltinNode createNode(StringMember member) {
    return switch (member) {
      case LENGTH -> StringBuiltinsFactory.LengthNodeGen.create();
      case SLICE -> StringBuiltinsFactory.SliceNodeGen.create();
      case INDEX_OF -> StringBuiltinsFactory.IndexOfNodeGen.create();
      case CONTAINS -> StringBuiltinsFactory.ContainsNodeGen.create();
      case STARTS_WITH -> StringBuiltinsFactory.StartsWithNodeGen.create();
      case ENDS_WITH -> StringBuiltinsFactory.EndsWithNodeGen.create();
      case SPLIT -> StringBuiltinsFactory.SplitNodeGen.create();
      case REPLACE -> StringBuiltinsFactory.ReplaceNodeGen.create();
      case TRIM -> StringBuiltinsFactory.TrimNodeGen.create();
      case UPPER -> StringBuiltinsFactory.UpperNodeGen.create();
      case LOWER -> StringBuiltinsFactory.LowerNodeGen.create();
      case REPEAT -> StringBuiltinsFactory.RepeatNodeGen.create();
      case COMPARE -> StringBuiltinsFactory.CompareNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxString self) {
      return self.length();
    }
  }

  abstract static class SliceNode extends BuiltinNode {
    /** Until this is taken, the site compiles to a few shifts. From then on it is just a call. */
    private final ColdPath notShortAscii = new ColdPath();

    @Specialization
    final LoxString slice(LoxString self, Object from, Object to) {
      int start = integerIn(from, 0, self.length());
      int end = integerIn(to, start, self.length());
      if (!notShortAscii.wasTaken() && self instanceof ShortString word && word.isAscii()) {
        return word.sliceAscii(start, end);
      }
      notShortAscii.enter();
      return self.slice(start, end);
    }
  }

  abstract static class IndexOfNode extends BuiltinNode.Binary {
    @Specialization
    final double indexOf(LoxString self, LoxString sought) {
      return StringOperations.indexOf(self, sought, this);
    }
  }

  abstract static class ContainsNode extends BuiltinNode.Binary {
    @Specialization
    final boolean contains(LoxString self, LoxString sought) {
      return StringOperations.find(self, sought, this) >= 0;
    }
  }

  abstract static class StartsWithNode extends BuiltinNode.Binary {
    @Specialization
    static boolean startsWith(LoxString self, LoxString prefix) {
      return StringOperations.hasAffix(self, prefix, /* isPrefix= */ true);
    }
  }

  abstract static class EndsWithNode extends BuiltinNode.Binary {
    @Specialization
    static boolean endsWith(LoxString self, LoxString suffix) {
      return StringOperations.hasAffix(self, suffix, /* isPrefix= */ false);
    }
  }

  abstract static class SplitNode extends BuiltinNode.Binary {
    @Specialization
    final LoxList split(LoxString self, LoxString separator) {
      return StringOperations.split(self, separator, this);
    }
  }

  abstract static class ReplaceNode extends BuiltinNode.Ternary {
    @Specialization
    final LoxString replace(LoxString self, LoxString target, LoxString replacement) {
      return StringOperations.replace(self, target, replacement, this);
    }
  }

  abstract static class TrimNode extends BuiltinNode {
    @Specialization
    final LoxString trim(LoxString self) {
      return StringOperations.trim(self, this);
    }
  }

  abstract static class UpperNode extends BuiltinNode {
    @Specialization
    final LoxString upper(LoxString self) {
      return LetterCase.change(self, /* toUpper= */ true, this);
    }
  }

  abstract static class LowerNode extends BuiltinNode {
    @Specialization
    final LoxString lower(LoxString self) {
      return LetterCase.change(self, /* toUpper= */ false, this);
    }
  }

  abstract static class RepeatNode extends BuiltinNode {
    @Specialization
    final LoxString repeat(LoxString self, Object count) {
      return StringOperations.repeat(self, integerIn(count, 0, Limits.MAX_STRING_LENGTH), this);
    }
  }

  abstract static class CompareNode extends BuiltinNode.Binary {
    @Specialization
    static double compare(LoxString self, LoxString other) {
      return Integer.signum(self.compareText(other));
    }
  }
}
