package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses the statements that declare nothing. */
final class StatementParser {
  private final TokenStream tokens;
  private final ContextualKeywords keywords;
  private final DeclarationParser declarations;
  private final ExpressionParser expressions;
  private final boolean interactive;
  private boolean inLoop;

  StatementParser(
      TokenStream tokens,
      ContextualKeywords keywords,
      DeclarationParser declarations,
      ExpressionParser expressions,
      boolean interactive) {
    this.tokens = tokens;
    this.keywords = keywords;
    this.declarations = declarations;
    this.expressions = expressions;
    this.interactive = interactive;
  }

  Stmt statement() {
    tokens.descend();
    Stmt statement =
        switch (tokens.peek().type()) {
          case LEFT_BRACE -> restOfBlock(tokens.advance());
          case PRINT -> printStatement();
          case RETURN -> returnStatement();
          case IF -> ifStatement();
          case WHILE -> whileStatement();
          case FOR -> forStatement();
          default -> statementWithoutReservedWord();
        };
    tokens.ascend();
    return statement;
  }

  private Stmt statementWithoutReservedWord() {
    if (keywords.atTry()) {
      return tryStatement();
    }
    if (keywords.atThrow()) {
      return throwStatement();
    }
    if (inLoop && keywords.atJump()) {
      return jumpStatement();
    }
    return endExpressionStatement(expressions.expression());
  }

  void expectSemicolon(String message) {
    if (!isAtImpliedSemicolon()) {
      tokens.expect(TokenType.SEMICOLON, message);
    }
  }

  private boolean isAtImpliedSemicolon() {
    return interactive && tokens.isAtEnd();
  }

  private Stmt endExpressionStatement(Expr expr) {
    expectSemicolon("Expect ';' after expression.");
    return new Stmt.Expression(expr, tokens.spanFrom(expr.span()));
  }

  Stmt.Block functionBody(String missingBrace) {
    boolean wasInLoop = inLoop;
    inLoop = false;
    try {
      return block(missingBrace);
    } finally {
      inLoop = wasInLoop;
    }
  }

  private Stmt loopBody() {
    boolean wasInLoop = inLoop;
    inLoop = true;
    try {
      return statement();
    } finally {
      inLoop = wasInLoop;
    }
  }

  private Stmt.Block block(String missingBrace) {
    Token brace = tokens.expectOpeningBrace(missingBrace);
    return brace != null
        ? restOfBlock(brace)
        : new Stmt.Block(List.of(), tokens.missing(TokenType.LEFT_BRACE).span());
  }

  private Stmt.Block restOfBlock(Token brace) {
    List<Stmt> statements = new ArrayList<>();
    while (!tokens.check(TokenType.RIGHT_BRACE) && !tokens.isAtEnd()) {
      declarations.addDeclaration(statements);
    }
    tokens.expect(TokenType.RIGHT_BRACE, "Expect '}' after block.");
    return new Stmt.Block(statements, tokens.spanFrom(brace.span()));
  }

  private Stmt printStatement() {
    Span keyword = tokens.advance().span();
    Expr value = expressions.expression();
    expectSemicolon("Expect ';' after value.");
    return new Stmt.Print(value, tokens.spanFrom(keyword));
  }

  private Stmt returnStatement() {
    Span keyword = tokens.advance().span();
    boolean hasValue = !tokens.check(TokenType.SEMICOLON) && !isAtImpliedSemicolon();
    Expr value = hasValue ? expressions.expression() : null;
    expectSemicolon("Expect ';' after return value.");
    return new Stmt.Return(keyword, value, tokens.spanFrom(keyword));
  }

  private Stmt ifStatement() {
    Span keyword = tokens.peek().span();
    List<Stmt.If.Branch> branches = new ArrayList<>();
    while (tokens.match(TokenType.IF)) {
      tokens.expect(TokenType.LEFT_PAREN, "Expect '(' after 'if'.");
      Expr condition = expressions.expression();
      tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after if condition.");
      branches.add(new Stmt.If.Branch(condition, statement()));
      if (!tokens.match(TokenType.ELSE)) {
        return new Stmt.If(branches, null, tokens.spanFrom(keyword));
      }
    }
    Stmt otherwise = statement();
    return new Stmt.If(branches, otherwise, tokens.spanFrom(keyword));
  }

  private Stmt whileStatement() {
    Span keyword = tokens.advance().span();
    tokens.expect(TokenType.LEFT_PAREN, "Expect '(' after 'while'.");
    Expr condition = expressions.expression();
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after condition.");
    Stmt body = loopBody();
    return new Stmt.While(condition, body, tokens.spanFrom(keyword));
  }

  private Stmt forStatement() {
    Span keyword = tokens.advance().span();
    tokens.expect(TokenType.LEFT_PAREN, "Expect '(' after 'for'.");
    Stmt initializer = null;
    if (tokens.check(TokenType.VAR)) {
      Span varKeyword = tokens.advance().span();
      Pattern target = declarations.pattern();
      if (keywords.atIn()) {
        return restOfForIn(keyword, target);
      }
      initializer = declarations.restOfVarDeclaration(varKeyword, target);
    } else if (!tokens.match(TokenType.SEMICOLON)) {
      initializer = endExpressionStatement(expressions.expression());
    }
    Expr condition = tokens.check(TokenType.SEMICOLON) ? null : expressions.expression();
    expectSemicolon("Expect ';' after loop condition.");
    Expr increment = tokens.check(TokenType.RIGHT_PAREN) ? null : expressions.expression();
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after for clauses.");
    Stmt body = loopBody();
    return new Stmt.For(initializer, condition, increment, body, tokens.spanFrom(keyword));
  }

  private Stmt restOfForIn(Span keyword, Pattern target) {
    tokens.advance();
    Expr iterable = expressions.expression();
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after for clauses.");
    Stmt body = loopBody();
    return new Stmt.ForIn(target, iterable, body, tokens.spanFrom(keyword));
  }

  private Stmt jumpStatement() {
    Token word = tokens.advance();
    tokens.match(TokenType.SEMICOLON);
    Span span = tokens.spanFrom(word.span());
    return word.isWord("break") ? new Stmt.Break(span) : new Stmt.Continue(span);
  }

  private Stmt throwStatement() {
    Span keyword = tokens.advance().span();
    Expr value = expressions.expression();
    expectSemicolon("Expect ';' after thrown value.");
    return new Stmt.Throw(keyword, value, tokens.spanFrom(keyword));
  }

  private Stmt tryStatement() {
    Span keyword = tokens.advance().span();
    Stmt.Block body = restOfBlock(tokens.advance());
    Stmt.Try.Catch catchClause = tokens.peek().isWord("catch") ? catchClause() : null;
    Stmt.Block finallyBlock = null;
    if (keywords.atFinally()) {
      tokens.advance();
      finallyBlock = block("Expect '{' after 'finally'.");
    } else if (catchClause == null) {
      tokens.fail("Expect 'catch' or 'finally' after try block.");
    }
    return new Stmt.Try(body, catchClause, finallyBlock, tokens.spanFrom(keyword));
  }

  private Stmt.Try.Catch catchClause() {
    tokens.advance();
    tokens.expect(TokenType.LEFT_PAREN, "Expect '(' after 'catch'.");
    Name variable = tokens.expectName("Expect variable name.");
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after catch variable.");
    return new Stmt.Try.Catch(variable, block("Expect '{' before catch body."));
  }
}
