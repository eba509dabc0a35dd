package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses what the book calls primary expressions: literals, names and groupings. */
final class OperandParser {
  private final TokenStream tokens;
  private final ContextualKeywords keywords;
  private final DeclarationParser declarations;
  private final ExpressionParser expressions;

  OperandParser(
      TokenStream tokens,
      ContextualKeywords keywords,
      DeclarationParser declarations,
      ExpressionParser expressions) {
    this.tokens = tokens;
    this.keywords = keywords;
    this.declarations = declarations;
    this.expressions = expressions;
  }

  Expr operand() {
    if (keywords.atFunctionLiteral()) {
      return declarations.functionLiteral();
    }
    Span span = tokens.peek().span();
    return switch (tokens.peek().type()) {
      case IDENTIFIER -> new Expr.Variable(tokens.advance().toName(), span);
      case NUMBER -> new Expr.NumberLiteral(NumberScanner.valueOf(tokens.advance()), span);
      case STRING -> new Expr.StringLiteral(tokens.advance().value(), span);
      case TRUE, FALSE -> new Expr.BooleanLiteral(tokens.advance().type() == TokenType.TRUE, span);
      case NIL -> new Expr.NilLiteral(tokens.advance().span());
      case THIS -> new Expr.This(tokens.advance().toName(), span);
      case SUPER -> superMethod();
      case LEFT_PAREN -> groupingOrTuple();
      case LEFT_BRACKET -> listOrMap();
      case STRING_HEAD -> interpolation();
      default -> missingOperand();
    };
  }

  private Expr missingOperand() {
    tokens.fail("Expect expression.");
    Name name = tokens.missing(TokenType.IDENTIFIER).toName();
    return new Expr.Variable(name, name.span());
  }

  private Expr superMethod() {
    Name keyword = tokens.advance().toName();
    tokens.expect(TokenType.DOT, "Expect '.' after 'super'.");
    Name method = keywords.expectNameAfterDot("Expect superclass method name.");
    return new Expr.Super(keyword, method, tokens.spanFrom(keyword.span()));
  }

  private Expr groupingOrTuple() {
    Span paren = tokens.advance().span();
    Expr inner = expressions.expression();
    if (keywords.hasAdditions() && tokens.match(TokenType.COMMA)) {
      return restOfTuple(paren, inner);
    }
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after expression.");
    return new Expr.Grouping(inner, tokens.spanFrom(paren));
  }

  private Expr restOfTuple(Span paren, Expr first) {
    List<Expr> elements = new ArrayList<>(List.of(first));
    do {
      elements.add(expressions.expression());
    } while (tokens.hasItemBefore(TokenType.RIGHT_PAREN));
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after tuple elements.");
    return new Expr.TupleLiteral(elements, tokens.spanFrom(paren));
  }

  private Expr listOrMap() {
    Span bracket = tokens.advance().span();
    if (tokens.match(TokenType.COLON)) {
      tokens.expect(TokenType.RIGHT_BRACKET, "Expect ']' after '[:'.");
      return new Expr.MapLiteral(List.of(), tokens.spanFrom(bracket));
    }
    List<Expr> elements = new ArrayList<>();
    if (!tokens.check(TokenType.RIGHT_BRACKET)) {
      Expr first = expressions.expression();
      if (tokens.check(TokenType.COLON)) {
        return restOfMap(bracket, first);
      }
      elements.add(first);
      while (tokens.hasItemBefore(TokenType.RIGHT_BRACKET)) {
        elements.add(expressions.expression());
      }
    }
    tokens.expect(TokenType.RIGHT_BRACKET, "Expect ']' after list elements.");
    return new Expr.ListLiteral(elements, tokens.spanFrom(bracket));
  }

  private Expr restOfMap(Span bracket, Expr firstKey) {
    List<Expr.MapLiteral.Entry> entries = new ArrayList<>();
    entries.add(restOfEntry(firstKey));
    while (tokens.hasItemBefore(TokenType.RIGHT_BRACKET)) {
      entries.add(restOfEntry(expressions.expression()));
    }
    tokens.expect(TokenType.RIGHT_BRACKET, "Expect ']' after map entries.");
    return new Expr.MapLiteral(entries, tokens.spanFrom(bracket));
  }

  private Expr.MapLiteral.Entry restOfEntry(Expr key) {
    tokens.expect(TokenType.COLON, "Expect ':' after map key.");
    return new Expr.MapLiteral.Entry(key, expressions.expression());
  }

  private Expr interpolation() {
    Token head = tokens.advance();
    List<Expr> parts = new ArrayList<>();
    Token text = head;
    do {
      addText(text, parts);
      parts.add(expressions.expression());
      text =
          tokens.check(TokenType.STRING_MIDDLE)
              ? tokens.advance()
              : tokens.expect(TokenType.STRING_TAIL, "Expect '}' after interpolated expression.");
    } while (text.type() == TokenType.STRING_MIDDLE);
    addText(text, parts);
    return new Expr.Interpolation(parts, tokens.spanFrom(head.span()));
  }

  private static void addText(Token text, List<Expr> parts) {
    if (!text.value().isEmpty()) {
      parts.add(new Expr.StringLiteral(text.value(), text.span()));
    }
  }
}
