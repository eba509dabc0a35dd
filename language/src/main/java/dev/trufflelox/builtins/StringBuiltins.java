package dev.trufflelox.builtins;

import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.Limits;
import java.util.List;
import java.util.function.Supplier;

/** The members of strings. {@link Texts} does the longer work. */
final class StringBuiltins {
  static final List<Builtin> ALL =
      List.of(
          member("length", "The number of code points.", LengthNode::new),
          member("slice(from, to)", "The part from index from to before to.", SliceNode::new),
          member("indexOf(s)", "The index at which s first starts, or -1.", IndexOfNode::new),
          member("contains(s)", "Whether s is a part of the string.", ContainsNode::new),
          member("startsWith(s)", "Whether the string starts with s.", () -> new AffixNode(true)),
          member("endsWith(s)", "Whether the string ends with s.", () -> new AffixNode(false)),
          member("split(separator)", "A list of the parts between separators.", SplitNode::new),
          member("replace(a, b)", "The string with b in place of every a.", ReplaceNode::new),
          member("trim()", "The string without white space at its ends.", TrimNode::new),
          member("upper()", "The string in upper case.", () -> new CaseNode(true)),
          member("lower()", "The string in lower case.", () -> new CaseNode(false)),
          member("repeat(n)", "The string n times over.", RepeatNode::new),
          member("compare(s)", "-1, 0 or 1: before, equal to or after s.", CompareNode::new));

  private StringBuiltins() {}

  private static Builtin member(String signature, String description, Supplier<BuiltinNode> node) {
    return new Builtin(Type.STRING, signature, description, node);
  }

  private static final class LengthNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object string) {
      return (double) ((LoxString) string).length();
    }
  }

  private static final class SliceNode extends BuiltinNode.Ternary {
    /**
     * A site that has had only short ASCII is compiled with that, and any other with just a call.
     */
    private final ColdPath isOther = new ColdPath();

    @Override
    protected Object execute(Object receiver, Object from, Object to) {
      LoxString string = (LoxString) receiver;
      int start = asInteger(from, 0, string.length());
      int end = asInteger(to, start, string.length());
      if (!isOther.wasTaken() && string instanceof ShortString word && word.isAscii()) {
        return word.sliceAscii(start, end);
      }
      isOther.enter();
      return string.slice(start, end);
    }
  }

  private static final class IndexOfNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object string, Object sought) {
      return (double) Texts.indexOf((LoxString) string, asString(sought), this);
    }
  }

  private static final class ContainsNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object string, Object sought) {
      return Texts.find((LoxString) string, asString(sought), this) >= 0;
    }
  }

  private static final class AffixNode extends BuiltinNode.Binary {
    private final boolean isPrefix;

    AffixNode(boolean isPrefix) {
      this.isPrefix = isPrefix;
    }

    @Override
    protected Object execute(Object string, Object affix) {
      return Texts.hasAffix((LoxString) string, asString(affix), isPrefix);
    }
  }

  private static final class SplitNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object string, Object separator) {
      return Texts.split((LoxString) string, asString(separator), this);
    }
  }

  private static final class ReplaceNode extends BuiltinNode.Ternary {
    @Override
    protected Object execute(Object string, Object old, Object fresh) {
      return Texts.replace((LoxString) string, asString(old), asString(fresh), this);
    }
  }

  private static final class TrimNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object string) {
      return Texts.trim((LoxString) string, this);
    }
  }

  private static final class CaseNode extends BuiltinNode.Unary {
    private final boolean toUpper;

    CaseNode(boolean toUpper) {
      this.toUpper = toUpper;
    }

    @Override
    protected Object execute(Object string) {
      return LetterCase.change((LoxString) string, toUpper, this);
    }
  }

  private static final class RepeatNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object string, Object count) {
      return Texts.repeat((LoxString) string, asInteger(count, 0, Limits.MAX_STRING_LENGTH), this);
    }
  }

  private static final class CompareNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object string, Object other) {
      return (double) Integer.signum(((LoxString) string).compareText(asString(other)));
    }
  }
}
