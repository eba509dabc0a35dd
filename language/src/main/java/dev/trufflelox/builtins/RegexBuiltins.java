package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.builtins.regex.LoxMatch;
import dev.trufflelox.builtins.regex.LoxRegex;
import dev.trufflelox.builtins.regex.RegexCompiler;
import dev.trufflelox.builtins.regex.Substitution;
import dev.trufflelox.builtins.regex.Template;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.catalogue.RegexMember;

/** The module {@code lox:regex}, and the members of a regex. */
final class RegexBuiltins {
  private RegexBuiltins() {}

  static BuiltinNode createNode(RegexMember member) {
    return switch (member) {
      case TEST -> RegexBuiltinsFactory.TestNodeGen.create();
      case FIND -> RegexBuiltinsFactory.FindNodeGen.create();
      case FIND_ALL -> RegexBuiltinsFactory.FindAllNodeGen.create();
      case REPLACE -> RegexBuiltinsFactory.ReplaceNodeGen.create();
      case SPLIT -> RegexBuiltinsFactory.SplitNodeGen.create();
    };
  }

  abstract static class CompileNode extends BuiltinNode.Binary {
    @Specialization
    final LoxRegex compile(LoxString pattern, Omitted flags) {
      return compile(pattern, ShortString.EMPTY);
    }

    @Specialization
    @TruffleBoundary
    final LoxRegex compile(LoxString pattern, LoxString flags) {
      return RegexCompiler.compile(pattern, flags.text(), this);
    }
  }

  abstract static class TestNode extends BuiltinNode.Binary {
    @Specialization
    final boolean test(LoxRegex self, LoxString subject) {
      return self.test(subject, this);
    }
  }

  abstract static class FindNode extends BuiltinNode.Ternary {
    @Specialization
    final Object find(LoxRegex self, LoxString subject, Object from) {
      LoxMatch match =
          self.find(subject, isGiven(from) ? integerIn(from, 0, subject.length()) : 0, this);
      return match == null ? Nil.NIL : match;
    }
  }

  abstract static class FindAllNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final LoxList findAll(LoxRegex self, LoxString subject) {
      LoxList matches = LoxList.forObjects();
      LoxMatch match = self.find(subject, 0, this);
      for (; match != null; match = self.findAfter(subject, match, this)) {
        matches.addObject(match, this);
      }
      return matches;
    }
  }

  abstract static class ReplaceNode extends BuiltinNode.Ternary {
    @Specialization
    @TruffleBoundary
    final LoxString withText(LoxRegex self, LoxString subject, LoxString replacement) {
      Template template = new Template(replacement, self, this);
      Substitution result = new Substitution(subject, this);
      LoxMatch match = self.find(subject, 0, this);
      for (; match != null; match = self.findAfter(subject, match, this)) {
        result.replace(match, template);
      }
      return result.finish();
    }

    @Specialization(guards = "!isString(function)")
    final LoxString withFunction(
        LoxRegex self,
        LoxString subject,
        Object function,
        @Cached("create(1)") CallbackNode callback) {
      if (!Values.isCallable(function)) {
        throw expected("a string or a function", function);
      }
      callback.check(function);
      Substitution result = new Substitution(subject, this);
      LoxMatch match = self.find(subject, 0, this);
      for (; match != null; match = self.findAfter(subject, match, this)) {
        Object returned = callback.call(function, match);
        if (!(returned instanceof LoxString replacement)) {
          throw expected("its function to return a string", returned);
        }
        result.replace(match, replacement);
      }
      return result.finish();
    }

    static boolean isString(Object value) {
      return value instanceof LoxString;
    }
  }

  abstract static class SplitNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final LoxList split(LoxRegex self, LoxString subject) {
      LoxList pieces = LoxList.forObjects();
      int taken = 0;
      LoxMatch match = self.find(subject, 0, this);
      for (; match != null; match = self.findAfter(subject, match, this)) {
        // As in JavaScript, an empty match at either end of a piece splits nothing.
        if (match.end() > taken && match.start() < subject.length()) {
          pieces.addObject(subject.slice(taken, match.start()), this);
          for (int i = 0; i < match.groups().size(); i++) {
            pieces.addObject(match.groups().get(i), this);
          }
          taken = match.end();
        }
      }
      pieces.addObject(subject.slice(taken, subject.length()), this);
      return pieces;
    }
  }
}
