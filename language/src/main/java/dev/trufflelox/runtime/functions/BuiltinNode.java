package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.errors.LoxError;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;

/**
 * The code of a {@link Builtin}, at one call site. Extend the nested class for the number of
 * operands. A member's first operand is its receiver, and an omitted argument is nil.
 */
@GenerateInline(value = false, inherit = true)
public abstract class BuiltinNode extends Node {
  @SuppressWarnings("NullAway.Init") // Set by Builtin.createNode.
  @CompilationFinal
  Builtin builtin;

  private final BranchProfile failed = BranchProfile.create();

  /** The caller has checked the number of {@link Arguments}. */
  public abstract Object call(Object[] arguments);

  protected final LoxContext context() {
    return LoxContext.get(this);
  }

  protected final double asNumber(Object value) {
    if (value instanceof Double number) {
      return number;
    }
    throw expected("a number", value);
  }

  /** Both bounds are allowed. */
  protected final int asInteger(Object value, int min, int max) {
    if (value instanceof Double number) {
      int whole = (int) number.doubleValue();
      if (whole == number && min <= whole && whole <= max) {
        return whole;
      }
    }
    failed.enter();
    throw expected(describeRange(min, max), value);
  }

  protected final LoxString asString(Object value) {
    if (value instanceof LoxString string) {
      return string;
    }
    throw expected("a string", value);
  }

  protected final LoxInstance asInstance(Object value) {
    if (value instanceof LoxInstance instance) {
      return instance;
    }
    throw expected("an instance", value);
  }

  /** The error for a bad argument. Compiled code has no trace of it until it has happened. */
  public final LoxError expected(String what, Object found) {
    failed.enter();
    return wordError(what, found);
  }

  @TruffleBoundary
  private LoxError wordError(String what, Object found) {
    return Errors.error(
        this, builtin.name() + "() expects " + what + " but got " + describe(found) + ".");
  }

  @TruffleBoundary
  private static String describeRange(int min, int max) {
    return "an integer from " + min + " to " + max;
  }

  private static String describe(Object value) {
    Type type = Type.of(value);
    return switch (type) {
      case NIL, BOOLEAN, NUMBER -> Display.of(value, null);
      case STRING -> describeSize(type, ((LoxString) value).length());
      case LIST -> describeSize(type, ((LoxList) value).size());
      case INSTANCE -> "an instance";
      case FOREIGN -> "a foreign value";
      default -> "a " + type;
    };
  }

  private static String describeSize(Type type, int size) {
    return (size == 0 ? "an empty " : "a ") + type;
  }

  protected final Object operand(Object[] arguments, int position) {
    int index = (builtin.isMember() ? Arguments.RECEIVER : Arguments.FIRST) + position;
    return index < arguments.length ? arguments[index] : Nil.NIL;
  }

  /** A builtin without operands. */
  public abstract static class Nullary extends BuiltinNode {
    protected abstract Object execute();

    @Override
    public final Object call(Object[] arguments) {
      return execute();
    }
  }

  /** A builtin with one operand. */
  public abstract static class Unary extends BuiltinNode {
    protected abstract Object execute(Object first);

    @Override
    public final Object call(Object[] arguments) {
      return execute(operand(arguments, 0));
    }
  }

  /** A builtin with two operands. */
  public abstract static class Binary extends BuiltinNode {
    protected abstract Object execute(Object first, Object second);

    @Override
    public final Object call(Object[] arguments) {
      return execute(operand(arguments, 0), operand(arguments, 1));
    }
  }

  /** A builtin with three operands. */
  public abstract static class Ternary extends BuiltinNode {
    protected abstract Object execute(Object first, Object second, Object third);

    @Override
    public final Object call(Object[] arguments) {
      return execute(operand(arguments, 0), operand(arguments, 1), operand(arguments, 2));
    }
  }
}
