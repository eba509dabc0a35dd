package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.call.CallNode;
import dev.trufflelox.nodes.call.SuperCallNode;
import dev.trufflelox.nodes.control.LogicalNode;
import dev.trufflelox.nodes.expression.ArithmeticNode;
import dev.trufflelox.nodes.expression.ComparisonNode;
import dev.trufflelox.nodes.expression.IsNilNode;
import dev.trufflelox.nodes.expression.SequenceNode;
import dev.trufflelox.nodes.property.GetFieldNode;
import dev.trufflelox.nodes.property.GetIndexNodeGen;
import dev.trufflelox.nodes.property.MethodCallNode;
import dev.trufflelox.nodes.property.MethodLookupNode;
import dev.trufflelox.nodes.variable.ReadLocalNode;
import dev.trufflelox.nodes.variable.WriteLocalNode;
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
        stretches.add(new WriteLocalNode(slot, node));
        node = new ReadLocalNode(slot);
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
    boolean areSmall = true;
    for (Expr argument : call.arguments()) {
      areSmall &= isSmall(argument);
    }
    return at(call.span(), new MethodCallNode(receiver, member, arguments, areSmall));
  }

  /** Whether it is at most one operation on variables and literals. */
  private static boolean isSmall(Expr expr) {
    if (expr instanceof Expr.Binary binary) {
      return isLeaf(binary.left()) && isLeaf(binary.right());
    }
    return isLeaf(expr instanceof Expr.Property property ? property.object() : expr);
  }

  private static boolean isLeaf(Expr expr) {
    return expr instanceof Expr.Variable
        || expr instanceof Expr.This
        || expr instanceof Expr.NumberLiteral
        || expr instanceof Expr.StringLiteral
        || expr instanceof Expr.BooleanLiteral
        || expr instanceof Expr.NilLiteral;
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
      return new GetFieldNode(file.symbol(property.name()), left);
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
    boolean isNegated = operator == BinaryOperator.NOT_EQUAL;
    if (binary.right() instanceof Expr.NilLiteral
        && (operator == BinaryOperator.EQUAL || isNegated)) {
      return new IsNilNode(left, isNegated);
    }
    return operation(left, operator, expressions.translate(binary.right()));
  }

  static ExpressionNode operation(
      ExpressionNode left, BinaryOperator operator, ExpressionNode right) {
    return switch (operator) {
      case ADD -> new ArithmeticNode(left, ArithmeticNode.Operator.ADD, right);
      case SUBTRACT -> new ArithmeticNode(left, ArithmeticNode.Operator.SUBTRACT, right);
      case MULTIPLY -> new ArithmeticNode(left, ArithmeticNode.Operator.MULTIPLY, right);
      case DIVIDE -> new ArithmeticNode(left, ArithmeticNode.Operator.DIVIDE, right);
      case REMAINDER -> new ArithmeticNode(left, ArithmeticNode.Operator.REMAINDER, right);
      case EQUAL -> new ComparisonNode(left, ComparisonNode.Operator.EQUAL, right);
      case NOT_EQUAL -> new ComparisonNode(left, ComparisonNode.Operator.NOT_EQUAL, right);
      case LESS -> new ComparisonNode(left, ComparisonNode.Operator.LESS, right);
      case LESS_EQUAL -> new ComparisonNode(left, ComparisonNode.Operator.LESS_EQUAL, right);
      case GREATER -> new ComparisonNode(left, ComparisonNode.Operator.GREATER, right);
      case GREATER_EQUAL -> new ComparisonNode(left, ComparisonNode.Operator.GREATER_EQUAL, right);
    };
  }
}
