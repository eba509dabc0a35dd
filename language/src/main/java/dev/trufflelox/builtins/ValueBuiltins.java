package dev.trufflelox.builtins;

import com.oracle.truffle.api.profiles.BranchProfile;
import com.oracle.truffle.api.profiles.ConditionProfile;
import dev.trufflelox.nodes.expression.ToStringNode;
import dev.trufflelox.nodes.expression.ToStringNodeGen;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.Limits;
import java.util.List;

/** Converting values, and asking what they are. */
final class ValueBuiltins {
  static final List<Builtin> ALL =
      List.of(
          Builtin.global("str(v)", "The text that print shows for v.", StrNode::new),
          Builtin.global("num(s)", "The decimal number in s, or nil.", NumNode::new),
          Builtin.global("type(v)", "The name of v's type.", TypeNode::new),
          Builtin.global(
              "isInstance(v, class)",
              "Whether v is of the class or a subclass.",
              IsInstanceNode::new),
          Builtin.global("classOf(o)", "The class of an instance.", ClassOfNode::new),
          Builtin.global(
              "fixed(n, decimals)", "A string of n with that many decimals.", FixedNode::new),
          Builtin.global("chr(n)", "The string of the code point n.", ChrNode::new),
          Builtin.global("ord(s)", "The code point of a string of length 1.", OrdNode::new),
          Builtin.global(
              "assert(condition, message)",
              "Fails with the message if the condition is false or nil.",
              AssertNode::new));

  private ValueBuiltins() {}

  private static final class StrNode extends BuiltinNode.Unary {
    @Child private ToStringNode toString = ToStringNodeGen.create();

    @Override
    protected Object execute(Object value) {
      return toString.execute(value);
    }
  }

  private static final class NumNode extends BuiltinNode.Unary {
    private final ConditionProfile isNoNumber = ConditionProfile.create();

    @Override
    protected Object execute(Object text) {
      double number = NumberParser.parse(asString(text), this);
      return isNoNumber.profile(Double.isNaN(number)) ? Nil.NIL : number;
    }
  }

  private static final class TypeNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object value) {
      return Type.of(value).label();
    }
  }

  private static final class IsInstanceNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object value, Object candidate) {
      if (candidate instanceof LoxClass loxClass) {
        return value instanceof LoxInstance instance && instance.loxClass().isSubclassOf(loxClass);
      }
      throw expected("a class", candidate);
    }
  }

  private static final class ClassOfNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object instance) {
      return asInstance(instance).loxClass();
    }
  }

  private static final class FixedNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object number, Object decimals) {
      return Numbers.fixed(asNumber(number), asInteger(decimals, 0, Limits.MAX_DECIMALS));
    }
  }

  private static final class ChrNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object code) {
      int codePoint = asInteger(code, 0, Character.MAX_CODE_POINT);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        throw expected("a code point that is not a surrogate", code);
      }
      return Characters.of(codePoint);
    }
  }

  private static final class OrdNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object character) {
      if (character instanceof LoxString string && string.length() == 1) {
        return (double) string.codePointAt(0);
      }
      throw expected("a single character", character);
    }
  }

  private static final class AssertNode extends BuiltinNode.Binary {
    private final BranchProfile fails = BranchProfile.create();

    @Override
    protected Object execute(Object condition, Object message) {
      if (!Values.isTruthy(condition)) {
        fails.enter();
        throw Errors.error(this, Display.of(message, this));
      }
      return Nil.NIL;
    }
  }
}
