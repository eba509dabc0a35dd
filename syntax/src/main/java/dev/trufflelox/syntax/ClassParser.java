package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses a class declaration and its methods. */
final class ClassParser {
  private static final String EXPECT_METHOD_NAME = "Expect method name.";

  private final TokenStream tokens;
  private final ContextualKeywords keywords;
  private final DeclarationParser declarations;
  private final StatementParser statements;

  ClassParser(
      TokenStream tokens,
      ContextualKeywords keywords,
      DeclarationParser declarations,
      StatementParser statements) {
    this.tokens = tokens;
    this.keywords = keywords;
    this.declarations = declarations;
    this.statements = statements;
  }

  Stmt classDeclaration() {
    tokens.descend();
    Span keyword = tokens.advance().span();
    Name name = tokens.expectName("Expect class name.");
    Expr superclass = tokens.match(TokenType.LESS) ? superclass() : null;
    boolean hasBody = tokens.expectOpeningBrace("Expect '{' before class body.") != null;
    List<Stmt.ClassDeclaration.Method> methods = hasBody ? restOfBody() : List.of();
    tokens.ascend();
    return new Stmt.ClassDeclaration(name, superclass, methods, tokens.spanFrom(keyword));
  }

  private Expr superclass() {
    Name first = tokens.expectName("Expect superclass name.");
    Expr superclass = new Expr.Variable(first, first.span());
    while (keywords.hasAdditions() && tokens.match(TokenType.DOT)) {
      Name member = keywords.expectNameAfterDot("Expect property name after '.'.");
      superclass = new Expr.Property(superclass, member, tokens.spanFrom(first.span()));
    }
    return superclass;
  }

  private List<Stmt.ClassDeclaration.Method> restOfBody() {
    List<Stmt.ClassDeclaration.Method> methods = new ArrayList<>();
    while (!tokens.check(TokenType.RIGHT_BRACE) && !tokens.isAtEnd()) {
      Span first = tokens.peek().span();
      if (keywords.atStaticMethod()) {
        tokens.advance();
        methods.add(restOfMethod(first, tokens.advance().toName(), MethodKind.STATIC));
      } else if (keywords.atMethodName()) {
        MethodKind kind = keywords.atGetter() ? MethodKind.GETTER : MethodKind.INSTANCE;
        methods.add(restOfMethod(first, tokens.advance().toName(), kind));
      } else if (tokens.check(TokenType.LEFT_BRACE)) {
        // A tolerant parse takes a stray block for a method, so as to skip none of its braces.
        Name missing = tokens.expectName(EXPECT_METHOD_NAME);
        methods.add(restOfMethod(missing.span(), missing, MethodKind.INSTANCE));
      } else {
        tokens.fail(EXPECT_METHOD_NAME);
        tokens.advance();
      }
    }
    tokens.expect(TokenType.RIGHT_BRACE, "Expect '}' after class body.");
    return methods;
  }

  private Stmt.ClassDeclaration.Method restOfMethod(Span first, Name name, MethodKind kind) {
    List<FunctionDefinition.Parameter> parameters =
        kind == MethodKind.GETTER
            ? List.of()
            : declarations.parameters("Expect '(' after method name.");
    Stmt.Block body = statements.functionBody("Expect '{' before method body.");
    return new Stmt.ClassDeclaration.Method(
        name, kind, new FunctionDefinition(name, parameters, body, tokens.spanFrom(first)));
  }
}
