package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.control.ConditionalNode;
import dev.trufflelox.nodes.expression.ConstantNode;
import dev.trufflelox.nodes.expression.InterpolationNode;
import dev.trufflelox.nodes.expression.ListNode;
import dev.trufflelox.nodes.expression.MapNode;
import dev.trufflelox.nodes.expression.NegationNodeGen;
import dev.trufflelox.nodes.expression.NotNode;
import dev.trufflelox.nodes.expression.NumberNode;
import dev.trufflelox.nodes.expression.RecordNode;
import dev.trufflelox.nodes.expression.TupleNode;
import dev.trufflelox.nodes.property.BindMethodNodeGen;
import dev.trufflelox.nodes.property.SuperMethodNodeGen;
import dev.trufflelox.resolve.FunctionScope;
import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.UnaryOperator;
import dev.trufflelox.tables.OrderedSwissSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Translates expressions. Those that start with another one go to {@link ChainTranslator}. */
final class ExpressionTranslator implements Expr.Visitor<ExpressionNode> {
  private final FunctionTranslator function;
  private final Translator file;
  private final VariableTranslator variables;
  private final ChainTranslator chains;
  private final AssignmentTranslator assignments;

  ExpressionTranslator(FunctionTranslator function) {
    this.function = function;
    this.file = function.file;
    this.variables = function.variables;
    this.chains = new ChainTranslator(function, this);
    this.assignments = new AssignmentTranslator(function, this);
  }

  ExpressionNode translate(Expr expr) {
    function.outliner.countNode();
    return expr.accept(this);
  }

  ExpressionNode[] translateAll(List<Expr> exprs) {
    ExpressionNode[] nodes = new ExpressionNode[exprs.size()];
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = translate(exprs.get(i));
    }
    return nodes;
  }

  @Override
  public ExpressionNode visitNilLiteral(Expr.NilLiteral expr) {
    return at(expr.span(), new ConstantNode(Nil.NIL));
  }

  @Override
  public ExpressionNode visitBooleanLiteral(Expr.BooleanLiteral expr) {
    return at(expr.span(), new ConstantNode(expr.value()));
  }

  @Override
  public ExpressionNode visitNumberLiteral(Expr.NumberLiteral expr) {
    return at(expr.span(), new NumberNode(expr.value()));
  }

  @Override
  public ExpressionNode visitStringLiteral(Expr.StringLiteral expr) {
    return at(expr.span(), new ConstantNode(file.literal(expr.value())));
  }

  @Override
  public ExpressionNode visitInterpolation(Expr.Interpolation expr) {
    return at(expr.span(), new InterpolationNode(translateAll(expr.parts())));
  }

  @Override
  public ExpressionNode visitListLiteral(Expr.ListLiteral expr) {
    return at(expr.span(), new ListNode(translateAll(expr.elements())));
  }

  @Override
  public ExpressionNode visitTupleLiteral(Expr.TupleLiteral expr) {
    return at(expr.span(), new TupleNode(translateAll(expr.elements())));
  }

  @Override
  public ExpressionNode visitMapLiteral(Expr.MapLiteral expr) {
    ExpressionNode[] keys = new ExpressionNode[expr.entries().size()];
    ExpressionNode[] values = new ExpressionNode[keys.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = translate(expr.entries().get(i).key());
      values[i] = translate(expr.entries().get(i).value());
    }
    SharedKeys names = literalKeys(expr);
    return at(
        expr.span(), names == null ? new MapNode(keys, values) : new RecordNode(names, values));
  }

  /** Null unless the keys are string literals, and all different. */
  private @Nullable SharedKeys literalKeys(Expr.MapLiteral expr) {
    // Equal literals are one object.
    Set<LoxString> names = new OrderedSwissSet<>();
    for (var entry : expr.entries()) {
      if (!(entry.key() instanceof Expr.StringLiteral key)
          || !names.add(file.literal(key.value()))) {
        return null;
      }
    }
    return SharedKeys.of(names);
  }

  @Override
  public ExpressionNode visitFunctionLiteral(Expr.FunctionLiteral expr) {
    return at(expr.span(), function.closure(expr.function()));
  }

  @Override
  public ExpressionNode visitGrouping(Expr.Grouping expr) {
    return translate(expr.inner());
  }

  @Override
  public ExpressionNode visitVariable(Expr.Variable expr) {
    return at(expr.span(), variables.read(expr.name()));
  }

  @Override
  public ExpressionNode visitThis(Expr.This expr) {
    return at(expr.span(), variables.read(file.resolution.thisVariable(expr)));
  }

  @Override
  public ExpressionNode visitSuper(Expr.Super expr) {
    return at(expr.span(), BindMethodNodeGen.create(superReceiver(expr), superMethod(expr)));
  }

  ExpressionNode superReceiver(Expr.Super expr) {
    return variables.read(file.resolution.thisVariable(expr));
  }

  ExpressionNode superMethod(Expr.Super expr) {
    ExpressionNode superclass = variables.read(file.resolution.superVariable(expr));
    boolean isStatic =
        file.resolution.thisVariable(expr).owner().kind() == FunctionScope.Kind.STATIC_METHOD;
    return at(
        expr.span(),
        SuperMethodNodeGen.create(
            file.symbol(expr.method()), isStatic, superReceiver(expr), superclass));
  }

  @Override
  public ExpressionNode visitUnary(Expr.Unary expr) {
    if (expr.operator() == UnaryOperator.NEGATE && expr.operand() instanceof Expr.NumberLiteral n) {
      return at(expr.span(), new NumberNode(-n.value()));
    }
    ExpressionNode operand = translate(expr.operand());
    return at(
        expr.span(),
        expr.operatorSpan(),
        expr.operator() == UnaryOperator.NOT
            ? new NotNode(operand)
            : NegationNodeGen.create(operand));
  }

  @Override
  public ExpressionNode visitConditional(Expr.Conditional expr) {
    ExpressionNode[] conditions = new ExpressionNode[expr.branches().size()];
    ExpressionNode[] values = new ExpressionNode[conditions.length];
    for (int i = 0; i < conditions.length; i++) {
      conditions[i] = translate(expr.branches().get(i).condition());
      values[i] = translate(expr.branches().get(i).value());
    }
    ExpressionNode otherwise = translate(expr.otherwise());
    return at(expr.span(), new ConditionalNode(conditions, values, otherwise));
  }

  @Override
  public ExpressionNode visitAssign(Expr.Assign expr) {
    return assignments.translate(expr);
  }

  @Override
  public ExpressionNode visitBinary(Expr.Binary expr) {
    return chains.translate(expr);
  }

  @Override
  public ExpressionNode visitLogical(Expr.Logical expr) {
    return chains.translate(expr);
  }

  @Override
  public ExpressionNode visitCall(Expr.Call expr) {
    return chains.translate(expr);
  }

  @Override
  public ExpressionNode visitProperty(Expr.Property expr) {
    return chains.translate(expr);
  }

  @Override
  public ExpressionNode visitIndex(Expr.Index expr) {
    return chains.translate(expr);
  }
}
