package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.call.CallNode;
import dev.trufflelox.nodes.call.SuperCallNode;
import dev.trufflelox.nodes.control.LogicalNode;
import dev.trufflelox.nodes.expression.AdditionNodeGen;
import dev.trufflelox.nodes.expression.ArithmeticNodeFactory;
import dev.trufflelox.nodes.expression.ComparisonNodeFactory;
import dev.trufflelox.nodes.expression.EqualityNodeGen;
import dev.trufflelox.nodes.expression.IsNilNode;
import dev.trufflelox.nodes.expression.NotNode;
import dev.trufflelox.nodes.expression.SequenceNode;
import dev.trufflelox.nodes.property.GetIndexNodeGen;
import dev.trufflelox.nodes.property.GetPropertyNodeGen;
import dev.trufflelox.nodes.property.InvokeNode;
import dev.trufflelox.nodes.property.MethodCallNode;
import dev.trufflelox.nodes.property.MethodLookupNode;
import dev.trufflelox.nodes.variable.ReadLocalNodeGen;
import dev.trufflelox.nodes.variable.WriteLocalNodeGen;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.syntax.BinaryOperator;
import dev.trufflelox.syntax.Chain;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.LogicalOperator;
import dev.trufflelox.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Translates operators, calls, properties and indexes, from the left. A long chain is cut into
 * stretches that pass their value on in a slot, so that no tree is deeper than the stack.
 */
final class ChainTranslator {
  private static final int MAX_STRETCH = 50;

  private final Translator file;
  private final FrameLayout frame;
  private final Outliner outliner;
  private final ExpressionTranslator expressions;

  ChainTranslator(FunctionTranslator function, ExpressionTranslator expressions) {
    this.file = function.file;
    this.frame = function.frame;
    this.outliner = function.outliner;
    this.expressions = expressions;
  }

  ExpressionNode translate(Expr.Link expr) {
    Chain chain = Chain.of(expr);
    List<Expr.Link> links = chain.links();
    int next = 0;
    ExpressionNode node;
    if (chain.head() instanceof Expr.Super target && links.get(0) instanceof Expr.Call call) {
      node = superCall(target, call);
      next++;
    } else {
      node = expressions.translate(chain.head());
    }
    List<ExpressionNode> stretches = new ArrayList<>();
    int slot = links.size() > MAX_STRETCH ? frame.newSlot() : -1;
    for (int depth = 1; next < links.size(); depth++) {
      Expr.Link link = links.get(next++);
      outliner.countNode();
      if (link instanceof Expr.Property method
          && next < links.size()
          && links.get(next) instanceof Expr.Call call) {
        node = invoke(node, method, call);
        next++;
      } else {
        node = link(node, link);
      }
      if (depth % MAX_STRETCH == 0 && next < links.size()) {
        stretches.add(WriteLocalNodeGen.create(slot, node));
        node = ReadLocalNodeGen.create(slot);
      }
    }
    return SequenceNode.of(stretches, node);
  }

  private ExpressionNode superCall(Expr.Super target, Expr.Call call) {
    return at(
        call.span(),
        new SuperCallNode(
            expressions.superReceiver(target),
            expressions.superMethod(target),
            expressions.translateAll(call.arguments())));
  }

  private ExpressionNode invoke(ExpressionNode receiver, Expr.Property method, Expr.Call call) {
    Span name = method.name().span();
    MethodLookupNode member =
        new MethodLookupNode(file.symbol(method.name()), name.start(), name.length());
    ExpressionNode[] arguments = expressions.translateAll(call.arguments());
    return at(
        call.span(),
        areInert(call.arguments())
            ? new MethodCallNode(receiver, member, arguments)
            : new InvokeNode(receiver, member, arguments));
  }

  /** Whether evaluating them can neither fail nor change anything, and no call can change them. */
  private boolean areInert(List<Expr> arguments) {
    for (Expr argument : arguments) {
      Variable local =
          argument instanceof Expr.Variable use ? file.resolution.variable(use.name()) : null;
      boolean isLocal = local != null && !(local.isCaptured() && local.isReassigned());
      boolean isLiteral =
          argument instanceof Expr.NumberLiteral
              || argument instanceof Expr.StringLiteral
              || argument instanceof Expr.BooleanLiteral
              || argument instanceof Expr.NilLiteral;
      if (!(isLocal || isLiteral || argument instanceof Expr.This)) {
        return false;
      }
    }
    return true;
  }

  private ExpressionNode link(ExpressionNode left, Expr.Link link) {
    if (link instanceof Expr.Binary binary) {
      return at(link.span(), binary.operatorSpan(), binary(left, binary));
    }
    return at(link.span(), postfixOrLogical(left, link));
  }

  private ExpressionNode postfixOrLogical(ExpressionNode left, Expr.Link link) {
    if (link instanceof Expr.Call call) {
      return new CallNode(left, expressions.translateAll(call.arguments()));
    }
    if (link instanceof Expr.Property property) {
      return GetPropertyNodeGen.create(file.symbol(property.name()), left);
    }
    if (link instanceof Expr.Index index) {
      return GetIndexNodeGen.create(left, expressions.translate(index.index()));
    }
    Expr.Logical logical = (Expr.Logical) link;
    boolean isOr = logical.operator() == LogicalOperator.OR;
    return new LogicalNode(left, isOr, expressions.translate(logical.right()));
  }

  private ExpressionNode binary(ExpressionNode left, Expr.Binary binary) {
    BinaryOperator operator = binary.operator();
    if (binary.right() instanceof Expr.NilLiteral) {
      if (operator == BinaryOperator.EQUAL) {
        return new IsNilNode(left);
      }
      if (operator == BinaryOperator.NOT_EQUAL) {
        return new NotNode(new IsNilNode(left));
      }
    }
    return operation(left, operator, expressions.translate(binary.right()));
  }

  static ExpressionNode operation(
      ExpressionNode left, BinaryOperator operator, ExpressionNode right) {
    return switch (operator) {
      case ADD -> AdditionNodeGen.create(left, right);
      case SUBTRACT -> ArithmeticNodeFactory.SubtractionNodeGen.create(left, right);
      case MULTIPLY -> ArithmeticNodeFactory.MultiplicationNodeGen.create(left, right);
      case DIVIDE -> ArithmeticNodeFactory.DivisionNodeGen.create(left, right);
      case REMAINDER -> ArithmeticNodeFactory.RemainderNodeGen.create(left, right);
      case EQUAL -> EqualityNodeGen.create(left, right);
      case NOT_EQUAL -> new NotNode(EqualityNodeGen.create(left, right));
      case LESS -> ComparisonNodeFactory.LessNodeGen.create(left, right);
      case LESS_EQUAL -> ComparisonNodeFactory.LessOrEqualNodeGen.create(left, right);
      case GREATER -> ComparisonNodeFactory.GreaterNodeGen.create(left, right);
      case GREATER_EQUAL -> ComparisonNodeFactory.GreaterOrEqualNodeGen.create(left, right);
    };
  }
}
