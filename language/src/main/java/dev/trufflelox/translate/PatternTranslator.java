package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.control.BlockNode;
import dev.trufflelox.nodes.control.ExpressionStatementNode;
import dev.trufflelox.nodes.expression.NumberNode;
import dev.trufflelox.nodes.property.GetIndexNodeGen;
import dev.trufflelox.nodes.variable.ReadLocalNode;
import dev.trufflelox.nodes.variable.UnpackNodeGen;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Pattern;
import java.util.ArrayList;
import java.util.List;

/**
 * Declares the variables of a pattern. {@code var (a, b) = v;} saves {@code v} in a slot, and goes
 * on as {@code var a = v[0]; var b = v[1];} would.
 */
final class PatternTranslator {
  private final FrameLayout frame;
  private final VariableTranslator variables;
  private final Outliner outliner;

  PatternTranslator(FunctionTranslator function) {
    this.frame = function.frame;
    this.variables = function.variables;
    this.outliner = function.outliner;
  }

  void prepare(Pattern pattern) {
    for (Name name : pattern.names()) {
      variables.prepare(name);
    }
  }

  /** Gives the prepared variables their first values. */
  StatementNode declare(Pattern pattern, ExpressionNode value, boolean isInLoopHeader) {
    if (pattern instanceof Name name) {
      return new ExpressionStatementNode(variables.declare(name, value));
    }
    int firstSlot = frame.usedSlots();
    List<ExpressionNode> steps = new ArrayList<>();
    for (Name name : pattern.names()) {
      variables.makeEarlyCell(name, steps);
    }
    unpack(pattern, value, isInLoopHeader, steps);
    List<StatementNode> statements = new ArrayList<>();
    for (ExpressionNode step : steps) {
      statements.add(new ExpressionStatementNode(step));
    }
    // The block clears the slots at once, so that nothing keeps a tuple alive.
    StatementNode block = new BlockNode(statements, firstSlot, frame.usedSlots());
    frame.freeSlotsFrom(firstSlot);
    return block;
  }

  private void unpack(
      Pattern pattern, ExpressionNode value, boolean isInLoopHeader, List<ExpressionNode> steps) {
    outliner.countNode();
    if (pattern instanceof Name name) {
      steps.add(variables.initialize(name, value));
    } else if (pattern instanceof Pattern.Tuple tuple) {
      int length = tuple.elements().size();
      ExpressionNode checked = UnpackNodeGen.create(length, isInLoopHeader, value);
      int saved = variables.saveTemporary(at(tuple.span(), checked), steps);
      for (int i = 0; i < length; i++) {
        ExpressionNode element =
            GetIndexNodeGen.create(new ReadLocalNode(saved), new NumberNode(i));
        unpack(tuple.elements().get(i), element, /* isInLoopHeader= */ false, steps);
      }
    }
  }
}
