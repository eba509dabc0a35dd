package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.TextBuilder;

/** {@code 'a${b}c'}. It writes each part straight into the new string's bytes. */
public final class InterpolationNode extends ExpressionNode {
  @Children private final ExpressionNode[] values;
  @Children private final PartNode[] parts;

  public InterpolationNode(ExpressionNode[] values) {
    this.values = values;
    this.parts = new PartNode[values.length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = InterpolationNodeFactory.PartNodeGen.create();
    }
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    TextBuilder text = TextBuilder.create(this);
    for (int i = 0; i < parts.length; i++) {
      parts[i].execute(text, values[i].execute(frame));
    }
    return text.build();
  }

  /** Appends a value as {@code print} shows it. */
  @GenerateInline(false)
  abstract static class PartNode extends Node {
    abstract void execute(TextBuilder text, Object value);

    @Specialization
    static void doNumber(TextBuilder text, double value) {
      Numbers.append(text, value);
    }

    @Specialization
    static void doString(TextBuilder text, LoxString value) {
      text.link(value);
    }

    @Fallback
    final void doOther(TextBuilder text, Object value) {
      Display.append(text, value, this);
    }
  }
}
