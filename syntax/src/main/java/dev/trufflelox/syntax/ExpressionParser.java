package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses operators by precedence climbing, and leaves their operands to {@link OperandParser}. */
final class ExpressionParser {
  private final TokenStream tokens;
  private final ContextualKeywords keywords;
  private final OperandParser operands;

  ExpressionParser(
      TokenStream tokens, ContextualKeywords keywords, DeclarationParser declarations) {
    this.tokens = tokens;
    this.keywords = keywords;
    this.operands = new OperandParser(tokens, keywords, declarations, this);
  }

  Expr expression() {
    tokens.descend();
    Expr expr = infix(Operators.LOOSEST);
    if (tokens.check(TokenType.QUESTION)) {
      expr = restOfConditional(expr);
    }
    if (Operators.isAssignment(tokens.peek().type())) {
      expr = restOfAssignment(expr);
    }
    tokens.ascend();
    return expr;
  }

  private Expr restOfAssignment(Expr left) {
    Token sign = tokens.advance();
    Expr value = expression();
    if (left instanceof Expr.Target target) {
      BinaryOperator operator =
          sign.type() == TokenType.EQUAL ? null : Operators.binary(sign.type());
      return new Expr.Assign(target, operator, sign.span(), value, tokens.spanFrom(left.span()));
    }
    tokens.report(sign, "Invalid assignment target.");
    // Read as a mistyped ==, so that both sides stay in the tree.
    return new Expr.Binary(
        left, BinaryOperator.EQUAL, sign.span(), value, tokens.spanFrom(left.span()));
  }

  private Expr restOfConditional(Expr first) {
    List<Expr.Conditional.Branch> branches = new ArrayList<>();
    Expr last = first;
    while (tokens.match(TokenType.QUESTION)) {
      branches.add(new Expr.Conditional.Branch(last, expression()));
      tokens.expect(TokenType.COLON, "Expect ':' in conditional expression.");
      last = infix(Operators.LOOSEST);
    }
    return new Expr.Conditional(branches, last, tokens.spanFrom(first.span()));
  }

  /** Operands joined by operators that bind at least this tightly. */
  private Expr infix(int precedence) {
    Expr left = unary();
    while (Operators.precedence(tokens.peek().type()) >= precedence) {
      Token sign = tokens.advance();
      Expr right = infix(Operators.precedence(sign.type()) + 1);
      Span span = left.span().through(right.span());
      left =
          switch (sign.type()) {
            case AND -> new Expr.Logical(left, LogicalOperator.AND, sign.span(), right, span);
            case OR -> new Expr.Logical(left, LogicalOperator.OR, sign.span(), right, span);
            default ->
                new Expr.Binary(left, Operators.binary(sign.type()), sign.span(), right, span);
          };
    }
    return left;
  }

  private Expr unary() {
    if (!tokens.check(TokenType.BANG) && !tokens.check(TokenType.MINUS)) {
      return withSuffixes(operands.operand());
    }
    tokens.descend();
    Token sign = tokens.advance();
    Expr operand = unary();
    tokens.ascend();
    UnaryOperator operator =
        sign.type() == TokenType.BANG ? UnaryOperator.NOT : UnaryOperator.NEGATE;
    return new Expr.Unary(operator, sign.span(), operand, tokens.spanFrom(sign.span()));
  }

  private Expr withSuffixes(Expr operand) {
    Expr expr = operand;
    while (true) {
      if (tokens.match(TokenType.LEFT_PAREN)) {
        expr = restOfCall(expr);
      } else if (tokens.match(TokenType.DOT)) {
        Name name = keywords.expectNameAfterDot("Expect property name after '.'.");
        expr = new Expr.Property(expr, name, tokens.spanFrom(expr.span()));
      } else if (tokens.match(TokenType.LEFT_BRACKET)) {
        Expr index = expression();
        Span bracket = tokens.expect(TokenType.RIGHT_BRACKET, "Expect ']' after index.").span();
        expr = new Expr.Index(expr, index, bracket, tokens.spanFrom(expr.span()));
      } else {
        return expr;
      }
    }
  }

  private Expr restOfCall(Expr callee) {
    List<Expr> arguments = new ArrayList<>();
    if (!tokens.check(TokenType.RIGHT_PAREN)) {
      do {
        if (arguments.size() >= Limits.MAX_ARGUMENTS) {
          tokens.report(
              tokens.peek(), "Can't have more than " + Limits.MAX_ARGUMENTS + " arguments.");
        }
        arguments.add(expression());
      } while (tokens.match(TokenType.COMMA));
    }
    Span paren = tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after arguments.").span();
    return new Expr.Call(callee, arguments, paren, tokens.spanFrom(callee.span()));
  }
}
