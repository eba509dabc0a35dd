package dev.trufflelox.syntax;

import dev.trufflelox.syntax.FunctionDefinition.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses declarations, and finds the next one after a syntax error. */
final class DeclarationParser {
  private final TokenStream tokens;
  private final ContextualKeywords keywords;
  private final ExpressionParser expressions;
  private final StatementParser statements;
  private final ClassParser classes;

  DeclarationParser(TokenStream tokens, ParseOptions options) {
    this.tokens = tokens;
    this.keywords = new ContextualKeywords(tokens, options);
    this.expressions = new ExpressionParser(tokens, keywords, this);
    this.statements =
        new StatementParser(tokens, keywords, this, expressions, options.interactive());
    this.classes = new ClassParser(tokens, keywords, this, statements);
  }

  /** Parses one declaration or statement into the list, or recovers from an error in it. */
  void addDeclaration(List<Stmt> list) {
    Token first = tokens.peek();
    int depth = tokens.depth();
    try {
      Stmt declaration = declaration();
      if (tokens.peek() != first) {
        list.add(declaration);
      } else {
        // A tolerant parse has met a token that starts nothing.
        tokens.advance();
      }
    } catch (TokenStream.SyntaxError e) {
      tokens.ascendTo(depth);
      synchronize(first);
    }
  }

  private Stmt declaration() {
    if (tokens.check(TokenType.VAR)) {
      return restOfVarDeclaration(tokens.advance().span(), pattern());
    } else if (tokens.check(TokenType.CLASS)) {
      return classes.classDeclaration();
    } else if (tokens.check(TokenType.FUN) && !keywords.atFunctionLiteral()) {
      return functionDeclaration();
    } else if (keywords.atImport()) {
      return importDeclaration();
    }
    return statements.statement();
  }

  /** The book's recovery: skips to what looks like the start of the next statement. */
  private void synchronize(Token failedDeclaration) {
    // Unlike jlox, keep a statement that starts the line after a missing semicolon.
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

  Stmt restOfVarDeclaration(Span keyword, Pattern target) {
    Expr initializer = null;
    if (tokens.match(TokenType.EQUAL)) {
      initializer = expressions.expression();
    } else if (target instanceof Pattern.Tuple) {
      tokens.fail("Expect '=' and a value to unpack.");
    }
    statements.expectSemicolon("Expect ';' after variable declaration.");
    return new Stmt.VarDeclaration(target, initializer, tokens.spanFrom(keyword));
  }

  Pattern pattern() {
    if (!keywords.hasAdditions() || !tokens.check(TokenType.LEFT_PAREN)) {
      return tokens.expectName("Expect variable name.");
    }
    tokens.descend();
    Span paren = tokens.advance().span();
    List<Pattern> elements = new ArrayList<>(List.of(patternInTuple()));
    tokens.expect(TokenType.COMMA, "Expect ',' and a second variable.");
    do {
      elements.add(patternInTuple());
    } while (tokens.hasItemBefore(TokenType.RIGHT_PAREN));
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after variables.");
    tokens.ascend();
    return new Pattern.Tuple(elements, tokens.spanFrom(paren));
  }

  private Pattern patternInTuple() {
    return tokens.peek().isWord("_") ? new Pattern.Wildcard(tokens.advance().span()) : pattern();
  }

  private Stmt importDeclaration() {
    Span keyword = tokens.advance().span();
    Token path = tokens.expect(TokenType.STRING, "Expect a path in quotes after 'import'.");
    if (tokens.peek().isWord("as")) {
      tokens.advance();
    } else {
      tokens.fail("Expect 'as' after module path.");
    }
    Name name = tokens.expectName("Expect module name after 'as'.");
    statements.expectSemicolon("Expect ';' after import.");
    return new Stmt.Import(
        new Expr.StringLiteral(path.value(), path.span()), name, tokens.spanFrom(keyword));
  }

  private Stmt functionDeclaration() {
    tokens.descend();
    Span keyword = tokens.advance().span();
    Name name = tokens.expectName("Expect function name.");
    FunctionDefinition function = restOfFunction(keyword, name);
    tokens.ascend();
    return new Stmt.FunctionDeclaration(name, function, function.span());
  }

  Expr functionLiteral() {
    FunctionDefinition function = restOfFunction(tokens.advance().span(), null);
    return new Expr.FunctionLiteral(function, function.span());
  }

  private FunctionDefinition restOfFunction(Span keyword, @Nullable Name name) {
    List<Parameter> parameters = parameters("Expect '(' after function name.");
    Stmt.Block body = statements.functionBody("Expect '{' before function body.");
    return new FunctionDefinition(name, parameters, body, tokens.spanFrom(keyword));
  }

  List<Parameter> parameters(String missingParenthesis) {
    List<Parameter> parameters = new ArrayList<>();
    if (!tokens.match(TokenType.LEFT_PAREN)) {
      tokens.fail(missingParenthesis);
      return parameters;
    }
    if (!tokens.check(TokenType.RIGHT_PAREN)) {
      do {
        if (parameters.size() >= Limits.MAX_ARGUMENTS) {
          tokens.report(
              tokens.peek(), "Can't have more than " + Limits.MAX_ARGUMENTS + " parameters.");
        }
        addParameter(parameters);
      } while (tokens.match(TokenType.COMMA));
    }
    tokens.expect(TokenType.RIGHT_PAREN, "Expect ')' after parameters.");
    return parameters;
  }

  private void addParameter(List<Parameter> parameters) {
    Token name = tokens.expect(TokenType.IDENTIFIER, "Expect parameter name.");
    if (name.toName().isMissing()) {
      return;
    }
    Expr defaultValue = null;
    if (keywords.hasAdditions() && tokens.match(TokenType.EQUAL)) {
      defaultValue = expressions.expression();
    } else if (!parameters.isEmpty()
        && parameters.get(parameters.size() - 1).defaultValue() != null) {
      tokens.report(name, "A parameter after one with a default needs a default too.");
    }
    parameters.add(new Parameter(name.toName(), defaultValue));
  }
}
