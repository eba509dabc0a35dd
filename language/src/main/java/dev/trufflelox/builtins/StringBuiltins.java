package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Characters;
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
      case TAKE -> StringBuiltinsFactory.TakeNodeGen.create();
      case DROP -> StringBuiltinsFactory.DropNodeGen.create();
      case INDEX_OF -> StringBuiltinsFactory.IndexOfNodeGen.create();
      case LAST_INDEX_OF -> StringBuiltinsFactory.LastIndexOfNodeGen.create();
      case CONTAINS -> StringBuiltinsFactory.ContainsNodeGen.create();
      case STARTS_WITH -> StringBuiltinsFactory.StartsWithNodeGen.create();
      case ENDS_WITH -> StringBuiltinsFactory.EndsWithNodeGen.create();
      case SPLIT -> StringBuiltinsFactory.SplitNodeGen.create();
      case LINES -> StringBuiltinsFactory.LinesNodeGen.create();
      case REPLACE -> StringBuiltinsFactory.ReplaceNodeGen.create();
      case TRIM -> StringBuiltinsFactory.TrimNodeGen.create();
      case PAD_START -> StringBuiltinsFactory.PadStartNodeGen.create();
      case PAD_END -> StringBuiltinsFactory.PadEndNodeGen.create();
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

  /** A builtin that gives a part of the string. */
  abstract static class CutNode extends BuiltinNode {
    /** Until this is taken, the site compiles to a few shifts. From then on it is just a call. */
    private final ColdPath notShortAscii = new ColdPath();

    final LoxString cut(LoxString self, int start, int end) {
      if (!notShortAscii.wasTaken() && self instanceof ShortString word && word.isAscii()) {
        return word.sliceAscii(start, end);
      }
      notShortAscii.enter();
      return self.slice(start, end);
    }
  }

  abstract static class SliceNode extends CutNode {
    @Specialization
    final LoxString slice(LoxString self, Object from, Object to) {
      int start = integerIn(from, 0, self.length());
      return cut(self, start, isGiven(to) ? integerIn(to, start, self.length()) : self.length());
    }
  }

  abstract static class TakeNode extends CutNode {
    @Specialization
    final LoxString take(LoxString self, Object count) {
      return cut(self, 0, countUpTo(count, self.length()));
    }
  }

  abstract static class DropNode extends CutNode {
    @Specialization
    final LoxString drop(LoxString self, Object count) {
      return cut(self, countUpTo(count, self.length()), self.length());
    }
  }

  abstract static class IndexOfNode extends BuiltinNode.Ternary {
    @Specialization
    final double indexOf(LoxString self, LoxString sought, Object from) {
      int start = isGiven(from) ? integerIn(from, 0, self.length()) : 0;
      return StringOperations.indexOf(self, sought, start, this);
    }
  }

  abstract static class LastIndexOfNode extends BuiltinNode.Binary {
    @Specialization
    final double lastIndexOf(LoxString self, LoxString sought) {
      return StringOperations.lastIndexOf(self, sought, this);
    }
  }

  abstract static class ContainsNode extends BuiltinNode.Binary {
    @Specialization
    final boolean contains(LoxString self, LoxString sought) {
      return StringOperations.find(self, sought, 0, this) >= 0;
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
      return StringSplitting.split(self, separator, this);
    }

    @Specialization
    final LoxList words(LoxString self, Omitted separator) {
      return StringSplitting.words(self, this);
    }
  }

  abstract static class LinesNode extends BuiltinNode {
    @Specialization
    final LoxList lines(LoxString self) {
      return StringSplitting.lines(self, this);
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

  /** A builtin that fills a string up to a length. */
  abstract static class PadNode extends BuiltinNode {
    private static final LoxString SPACE = Characters.of(' ');

    @TruffleBoundary
    final LoxString paddingFor(LoxString self, Object length, Object fill) {
      int missing = Math.max(0, integerIn(length, 0, Limits.MAX_STRING_LENGTH) - self.length());
      if (!((isGiven(fill) ? fill : SPACE) instanceof LoxString unit && unit.length() > 0)) {
        throw expected("a string to fill with", fill);
      }
      return StringOperations.repeat(unit, missing / unit.length(), this)
          .concat(unit.slice(0, missing % unit.length()));
    }
  }

  abstract static class PadStartNode extends PadNode {
    @Specialization
    @TruffleBoundary
    final LoxString padStart(LoxString self, Object length, Object fill) {
      return paddingFor(self, length, fill).concat(self);
    }
  }

  abstract static class PadEndNode extends PadNode {
    @Specialization
    @TruffleBoundary
    final LoxString padEnd(LoxString self, Object length, Object fill) {
      return self.concat(paddingFor(self, length, fill));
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
