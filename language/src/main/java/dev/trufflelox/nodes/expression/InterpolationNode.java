package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.TextBuilder;

/**
 * {@code 'a${b}c'}. A short result, such as a key, is put together in registers. Once a site has
 * made a long one from many parts, it writes them straight into the new string's bytes.
 */
public final class InterpolationNode extends ExpressionNode {
  /** Joining this many one after another copies no more than a builder does. */
  private static final int FEW_PARTS = 3;

  @Children private final ExpressionNode[] parts;
  @Children private final ToStringNode[] toStrings;
  @Child private ConcatNode concat = new ConcatNode();

  /** Both ways give the same string, so changing this needs no deoptimisation. */
  @CompilationFinal private boolean prefersBuilder;

  /** There is at least one part. */
  public InterpolationNode(ExpressionNode[] parts) {
    this.parts = parts;
    this.toStrings = new ToStringNode[parts.length];
    for (int i = 0; i < parts.length; i++) {
      toStrings[i] = ToStringNode.create();
    }
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return prefersBuilder ? build(frame) : join(frame);
  }

  @ExplodeLoop
  private LoxString join(VirtualFrame frame) {
    LoxString joined = toStrings[0].execute(parts[0].execute(frame));
    for (int i = 1; i < parts.length; i++) {
      joined = concat.execute(joined, toStrings[i].execute(parts[i].execute(frame)));
    }
    if (CompilerDirectives.inInterpreter() && !(joined instanceof ShortString)) {
      prefersBuilder = parts.length > FEW_PARTS;
    }
    return joined;
  }

  @ExplodeLoop
  private LoxString build(VirtualFrame frame) {
    TextBuilder text = TextBuilder.create(this);
    for (int i = 0; i < parts.length; i++) {
      Object value = parts[i].execute(frame);
      if (value instanceof Double number) {
        Numbers.append(text, number);
      } else {
        link(text, value instanceof LoxInstance ? toStrings[i].execute(value) : value);
      }
    }
    return text.build();
  }

  @TruffleBoundary
  private void link(TextBuilder text, Object value) {
    text.link(Display.asString(value, this));
  }
}
