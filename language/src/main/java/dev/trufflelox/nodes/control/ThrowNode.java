package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Values;

/** {@code throw value;}. */
public final class ThrowNode extends StatementNode {
  @Child private ExpressionNode value;

  private final boolean throwsVariable;

  public ThrowNode(ExpressionNode value, boolean throwsVariable) {
    this.value = value;
    this.throwsVariable = throwsVariable;
  }

  /**
   * Whether the error throws the caught value again. An instance is known by its identity. Another
   * value may be equal by chance, so it has to come from a variable.
   */
  static boolean isRethrow(LoxError error, Object caught) {
    Object thrown = error.thrownValue();
    if (thrown == null || caught instanceof LoxInstance) {
      return thrown == caught;
    }
    return error.getLocation() instanceof ThrowNode site
        && site.throwsVariable
        && Values.areEqual(thrown, caught);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    throw LoxError.thrown(this, value.execute(frame));
  }
}
