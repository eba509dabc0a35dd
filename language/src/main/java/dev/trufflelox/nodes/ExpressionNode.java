package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.GenerateWrapper;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import org.jspecify.annotations.Nullable;

/**
 * A node with a value.
 *
 * <p>Most subclasses are written in the Truffle DSL: each {@code @Specialization} method handles
 * one case, such as two numbers, and a generated class records which cases have occurred. Only
 * those are compiled.
 *
 * <p>A parent that expects a number asks for one, so that nothing is boxed. If it guessed wrong,
 * the value arrives in an {@link UnexpectedResultException}, and the parent respecialises.
 */
@GenerateWrapper
public abstract class ExpressionNode extends LoxNode {
  public abstract Object execute(VirtualFrame frame);

  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    return LoxTypesGen.expectDouble(execute(frame));
  }

  public void executeVoid(VirtualFrame frame) {
    execute(frame);
  }

  /** Evaluates the node as a condition. */
  public boolean test(VirtualFrame frame) {
    return Values.isTruthy(execute(frame));
  }

  /** Whether its value has been a number so far, or lately. */
  public boolean expectsNumbers() {
    return false;
  }

  /** How a parent can get the value without calling this node. */
  public int shortcut() {
    return Shortcut.NONE;
  }

  @Override
  public boolean hasTag(Class<? extends Tag> tag) {
    return tag == StandardTags.ExpressionTag.class;
  }

  @Override
  public final WrapperNode createWrapper(ProbeNode probe) {
    expectTools();
    return new ExpressionNodeWrapper(this, probe);
  }

  /** Tools take only interop values, and may ask for one that was never computed. */
  @GenerateWrapper.OutgoingConverter
  final Object forTools(@Nullable Object value) {
    return value == null ? Nil.NIL : value;
  }

  /** A debugger may put its own value in place of a result. */
  @GenerateWrapper.IncomingConverter
  final Object fromTools(@Nullable Object value) {
    return value == null ? Nil.NIL : adopt(value);
  }
}
