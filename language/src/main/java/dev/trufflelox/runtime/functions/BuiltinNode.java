package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.values.Nil;

/**
 * The code of a {@link Builtin}, at one call site. Extend the nested class for the number of
 * operands. A member's first operand is its receiver, and an omitted argument is nil.
 */
@GenerateInline(value = false, inherit = true)
public abstract class BuiltinNode extends Node {
  @SuppressWarnings("NullAway.Init") // Set by Builtin.createNode.
  @CompilationFinal
  Builtin builtin;

  /** The caller has checked the number of {@link Arguments}. */
  public abstract Object call(Object[] arguments);

  protected final Builtin builtin() {
    return builtin;
  }

  protected final LoxContext context() {
    return LoxContext.get(this);
  }

  final Object operand(Object[] arguments, int position) {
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
