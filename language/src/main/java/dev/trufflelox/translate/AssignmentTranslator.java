package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.expression.SequenceNode;
import dev.trufflelox.nodes.property.GetFieldNode;
import dev.trufflelox.nodes.property.GetIndexNodeGen;
import dev.trufflelox.nodes.property.SetFieldNode;
import dev.trufflelox.nodes.property.SetIndexNodeGen;
import dev.trufflelox.nodes.variable.ReadLocalNode;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Translates assignments. {@code a.b += c} saves {@code a} in a slot, to evaluate it once. */
final class AssignmentTranslator {
  private final Translator file;
  private final VariableTranslator variables;
  private final ExpressionTranslator expressions;

  AssignmentTranslator(FunctionTranslator function, ExpressionTranslator expressions) {
    this.file = function.file;
    this.variables = function.variables;
    this.expressions = expressions;
  }

  ExpressionNode translate(Expr.Assign expr) {
    if (expr.target() instanceof Expr.Property property) {
      return toProperty(expr, property);
    }
    if (expr.target() instanceof Expr.Index index) {
      return toIndex(expr, index);
    }
    Expr.Variable target = (Expr.Variable) expr.target();
    ExpressionNode value =
        expr.operator() == null
            ? expressions.translate(expr.value())
            : combine(expr, variables.read(target.name()));
    return located(expr, variables.assign(target.name(), value));
  }

  private ExpressionNode toProperty(Expr.Assign expr, Expr.Property target) {
    Symbol name = file.symbol(target.name());
    ExpressionNode receiver = expressions.translate(target.object());
    List<ExpressionNode> steps = new ArrayList<>();
    ExpressionNode value;
    if (expr.operator() == null) {
      value = expressions.translate(expr.value());
    } else {
      int saved = variables.saveTemporary(receiver, steps);
      receiver = new ReadLocalNode(saved);
      value = combine(expr, new GetFieldNode(name, new ReadLocalNode(saved)));
    }
    return SequenceNode.of(steps, located(expr, new SetFieldNode(name, receiver, value)));
  }

  private ExpressionNode toIndex(Expr.Assign expr, Expr.Index target) {
    ExpressionNode receiver = expressions.translate(target.object());
    ExpressionNode index = expressions.translate(target.index());
    List<ExpressionNode> steps = new ArrayList<>();
    ExpressionNode value;
    if (expr.operator() == null) {
      value = expressions.translate(expr.value());
    } else {
      int savedReceiver = variables.saveTemporary(receiver, steps);
      int savedIndex = variables.saveTemporary(index, steps);
      receiver = new ReadLocalNode(savedReceiver);
      index = new ReadLocalNode(savedIndex);
      value =
          combine(
              expr,
              GetIndexNodeGen.create(
                  new ReadLocalNode(savedReceiver), new ReadLocalNode(savedIndex)));
    }
    return SequenceNode.of(steps, located(expr, SetIndexNodeGen.create(receiver, index, value)));
  }

  private ExpressionNode combine(Expr.Assign expr, ExpressionNode current) {
    ExpressionNode operation =
        ChainTranslator.operation(
            at(expr.target().span(), current),
            Objects.requireNonNull(expr.operator()),
            expressions.translate(expr.value()));
    return at(expr.span(), expr.operatorSpan(), operation);
  }

  /** What can go wrong is the target, so that is what an error underlines. */
  private static ExpressionNode located(Expr.Assign expr, ExpressionNode assignment) {
    return at(expr.target().span(), assignment);
  }
}
