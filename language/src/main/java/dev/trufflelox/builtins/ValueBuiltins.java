package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.profiles.ConditionProfile;
import dev.trufflelox.nodes.expression.ToStringNode;
import dev.trufflelox.nodes.expression.TypeNameNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.catalogue.ValueFunction;

/** Converting values, and asking what they are. */
final class ValueBuiltins {
  private ValueBuiltins() {}

  static BuiltinNode createNode(ValueFunction function) {
    return switch (function) {
      case STR -> ValueBuiltinsFactory.StrNodeGen.create();
      case REPR -> ValueBuiltinsFactory.ReprNodeGen.create();
      case NUM -> ValueBuiltinsFactory.NumNodeGen.create();
      case TYPE -> ValueBuiltinsFactory.TypeNodeGen.create();
      case IS_INSTANCE -> ValueBuiltinsFactory.IsInstanceNodeGen.create();
      case CLASS_OF -> ValueBuiltinsFactory.ClassOfNodeGen.create();
      case FIXED -> ValueBuiltinsFactory.FixedNodeGen.create();
      case CHR -> ValueBuiltinsFactory.ChrNodeGen.create();
      case ORD -> ValueBuiltinsFactory.OrdNodeGen.create();
      case ASSERT -> ValueBuiltinsFactory.AssertNodeGen.create();
    };
  }

  abstract static class StrNode extends BuiltinNode {
    @Specialization
    static LoxString str(Object value, @Cached ToStringNode toString) {
      return toString.execute(value);
    }
  }

  abstract static class ReprNode extends BuiltinNode {
    @Specialization
    final LoxString repr(Object value) {
      return Display.repr(value, this);
    }
  }

  abstract static class NumNode extends BuiltinNode.Unary {
    /** A site that has always found a number is compiled without boxing it. */
    private final ConditionProfile isNoNumber = ConditionProfile.create();

    @Specialization
    final Object num(LoxString text) {
      double number = NumberParser.parse(text, this);
      return isNoNumber.profile(Double.isNaN(number)) ? Nil.NIL : number;
    }
  }

  abstract static class TypeNode extends BuiltinNode {
    @Specialization
    static LoxString type(Object value, @Cached TypeNameNode name) {
      return name.execute(value);
    }
  }

  abstract static class IsInstanceNode extends BuiltinNode.Binary {
    @Specialization
    static boolean isInstance(Object value, LoxClass loxClass) {
      return value instanceof LoxInstance instance && instance.loxClass().isSubclassOf(loxClass);
    }
  }

  abstract static class ClassOfNode extends BuiltinNode.Unary {
    @Specialization
    static LoxClass classOf(LoxInstance instance) {
      return instance.loxClass();
    }
  }

  abstract static class FixedNode extends BuiltinNode.Binary {
    @Specialization
    final LoxString fixed(double number, Object decimals) {
      return Numbers.fixed(number, integerIn(decimals, 0, Limits.MAX_DECIMALS));
    }
  }

  abstract static class ChrNode extends BuiltinNode {
    @Specialization
    final LoxString chr(Object code) {
      int codePoint = integerIn(code, 0, Character.MAX_CODE_POINT);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        throw expected("a code point that is not a surrogate", code);
      }
      return Characters.of(codePoint);
    }
  }

  abstract static class OrdNode extends BuiltinNode {
    @Specialization(guards = "character.length() == 1")
    static double ord(LoxString character) {
      return character.codePointAt(0);
    }

    @Fallback
    final Object refuse(Object value) {
      throw expected("a single character", value);
    }
  }

  @ImportStatic(Values.class)
  abstract static class AssertNode extends BuiltinNode {
    @Specialization(guards = "isTruthy(condition)")
    static Nil pass(Object condition, Object message) {
      return Nil.NIL;
    }

    @Fallback
    @TruffleBoundary
    final Nil fail(Object condition, Object message) {
      throw Errors.error(
          this, isGiven(message) ? Display.asString(message, this).text() : "Assertion failed.");
    }
  }
}
