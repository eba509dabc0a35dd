package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses declarations, and finds the next one after a syntax error. */
final class DeclarationParser {
  private final TokenStream tokens;
  private final ContextualKeywords keywords;
  private final ExpressionParser expressions;
  private final StatementParser statements;

  DeclarationParser(TokenStream tokens, ParseOptions options) {
    this.tokens = tokens;
    this.keywords = new ContextualKeywords(tokens, options.strict());
    this.expressions = new ExpressionParser(tokens, keywords, this);
    this.statements =
        new StatementParser(tokens, keywords, this, expressions, options.interactive());
  }

  /** Parses one declaration or statement, and adds it to the list unless it is malformed. */
  void addDeclaration(List<Stmt> list) {
    Token first = tokens.peek();
    int depth = tokens.depth();
    try {
      if (tokens.check(TokenType.VAR)) {
        list.add(varDeclaration());
      } else if (tokens.check(TokenType.CLASS)) {
        list.add(classDeclaration());
      } else if (tokens.check(TokenType.FUN) && !keywords.atFunctionLiteral()) {
        list.add(functionDeclaration());
      } else if (keywords.atImport()) {
        list.add(importDeclaration());
      } else {
        list.add(statements.statement());
      }
    } catch (TokenStream.SyntaxError e) {
      tokens.ascendTo(depth);
      synchronize(first);
    }
  }

  private void synchronize(Token failedDeclaration) {
    // jlox skips the offending token, and so loses the statement after a missing semicolon.
    if (tokens.peek() != failedDeclaration && atStatementKeyword() && tokens.isAtLineStart()) {
      return;
    }
    Token skipped;
    do {
      skipped = tokens.advance();
    } while (skipped.type() != TokenType.SEMICOLON && !tokens.isAtEnd() && !atStatementKeyword());
  }

  private boolean atStatementKeyword() {
    return switch (tokens.peek().type()) {
      case CLASS, FUN, VAR, FOR, IF, WHILE, PRINT, RETURN -> true;
      default -> keywords.atTry() || keywords.atThrow() || keywords.atImport();
    };
  }

  Stmt varDeclaration() {
    Span keyword = tokens.advance().span();
    Name name = tokens.expectName("Expect variable name.");
    Expr initializer = tokens.match(TokenType.EQUAL) ? expressions.expression() : null;
    tokens.expect(TokenType.SEMICOLON, "Expect ';' after variable declaration.");
    return new Stmt.VarDeclaration(name, initializer, tokens.spanFrom(keyword));
  }

  private Stmt importDeclaration() {
    Span keyword = tokens.advance().span();
    Token path = tokens.expect(TokenType.STRING, "Expect a path in quotes after 'import'.");
    if (!tokens.peek().isWord("as")) {
      throw tokens.fail("Expect 'as' after module path.", null);
    }
    tokens.advance();
    Name name = tokens.expectName("Expect module name after 'as'.");
    tokens.expect(TokenType.SEMICOLON, "Expect ';' after import.");
    return new Stmt.Import(
        new Expr.StringLiteral(path.text(), path.span()), name, tokens.spanFrom(keyword));
  }

  private Stmt classDeclaration() {
    tokens.descend();
    Span keyword = tokens.advance().span();
    Name name = tokens.expectName("Expect class name.");
    Expr.Variable superclass = null;
    if (tokens.match(TokenType.LESS)) {
      Name superclassName = tokens.expectName("Expect superclass name.");
      superclass = new Expr.Variable(superclassName, superclassName.span());
    }
    tokens.expect(TokenType.LEFT_BRACE, "Expect '{' before class body.");
    List<Stmt.ClassDeclaration.Method> methods = new ArrayList<>();
    while (!tokens.check(TokenType.RIGHT_BRACE) && !tokens.isAtEnd()) {
      methods.add(method());
    }
    tokens.expect(TokenType.RIGHT_BRACE, "Expect '}' after class body.");
    tokens.ascend();
    return new Stmt.ClassDeclaration(name, superclass, methods, tokens.spanFrom(keyword));
  }

  private Stmt.ClassDeclaration.Method method() {
    if (tokens.check(TokenType.FUN)) {
      throw tokens.fail("Expect method name.", "A method is declared without 'fun'.");
    }
    Name name = tokens.expectName("Expect method name.");
    tokens.expect(TokenType.LEFT_PAREN, "Expect '(' after method name.");
    return new Stmt.ClassDeclaration.Method(
        name, function(name, name.span(), "Expect '{' before method body."));
  }

  private Stmt functionDeclaration() {
    tokens.descend();
    Span keyword = tokens.advance().span();
    Name name = tokens.expectName("Expect function name.");
    tokens.expect(TokenType.LEFT_PAREN, "Expect '(' after function name.");
    FunctionDefinition function = function(name, keyword, "Expect '{' before function body.");
    tokens.ascend();
    return new Stmt.FunctionDeclaration(name, function, function.span());
  }

  Expr functionLiteral() {
    Span keyword = tokens.advance().span();
    tokens.advance();
    FunctionDefinition function = function(null, keyword, "Expect '{' before function body.");
    return new Expr.FunctionLiteral(function, function.span());
  }

  /** All that follows the opening parenthesis. */
  private FunctionDefinition function(@Nullable Name name, Span first, String missingBody) {
    List<Name> parameters = new ArrayList<>();
    if (!tokens.check(TokenType.RIGHT_PAREN)) {
      do {
        if (parameters.size() >= Limits.MAX_ARGUMENTS) {
          tokens.report(
              tokens.peek(), "Can't have more than " + Limits.MAX_ARGUMENTS + " parameters.");
        }
        parameters.add(tokens.expectName("Expect parameter name."));
      } while (tokens.match(TokenType.COMMA));
    }
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after parameters.");
    Stmt.Block body = statements.functionBody(missingBody);
    return new FunctionDefinition(name, parameters, body, tokens.spanFrom(first));
  }
}
