package dev.trufflelox.resolve;

import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks statements, opening their scopes and declaring their names. */
final class StatementResolver implements Stmt.Visitor<@Nullable Void> {
  private final Resolution resolution;
  private final Scopes scopes;
  private final ErrorLog log;
  private final ExpressionResolver expressions;
  private @Nullable ClassScope currentClass;

  StatementResolver(Resolution resolution, Scopes scopes, ErrorLog log) {
    this.resolution = resolution;
    this.scopes = scopes;
    this.log = log;
    this.expressions = new ExpressionResolver(this, resolution, scopes, log);
  }

  /** The innermost class declaration around the code that is being resolved. */
  @Nullable ClassScope currentClass() {
    return currentClass;
  }

  void resolveFunction(FunctionDefinition definition, FunctionScope.Kind kind) {
    FunctionScope enclosing = scopes.function();
    FunctionScope function = new FunctionScope(kind, enclosing);
    resolution.functions.put(definition, function);
    scopes.switchTo(function);
    scopes.begin(definition.span());
    int start = definition.span().start();
    Name name = definition.name();
    if (name != null && kind != FunctionScope.Kind.FUNCTION) {
      scopes.define(new Name("this", name.span()), Variable.Kind.THIS, start);
    }
    for (Name parameter : definition.parameters()) {
      scopes.define(parameter, Variable.Kind.PARAMETER, start);
    }
    resolveAll(definition.body().statements());
    scopes.end();
    scopes.switchTo(enclosing);
  }

  private void resolveAll(List<Stmt> statements) {
    for (Stmt statement : statements) {
      statement.accept(this);
    }
  }

  private void resolve(@Nullable Stmt stmt) {
    if (stmt != null) {
      stmt.accept(this);
    }
  }

  private void resolve(@Nullable Expr expr) {
    if (expr != null) {
      expr.accept(expressions);
    }
  }

  /** Resolves the body of a loop or a catch clause, which has one variable to itself. */
  private void resolveWith(Name variable, Stmt body) {
    scopes.begin(body.span());
    scopes.define(variable, Variable.Kind.LOCAL, body.span().start());
    resolve(body);
    scopes.end();
  }

  @Override
  public @Nullable Void visitExpression(Stmt.Expression stmt) {
    resolve(stmt.expression());
    return null;
  }

  @Override
  public @Nullable Void visitPrint(Stmt.Print stmt) {
    resolve(stmt.value());
    return null;
  }

  @Override
  public @Nullable Void visitVarDeclaration(Stmt.VarDeclaration stmt) {
    scopes.declare(stmt.name(), stmt.span().end());
    resolve(stmt.initializer());
    scopes.initialize(stmt.name());
    return null;
  }

  @Override
  public @Nullable Void visitFunctionDeclaration(Stmt.FunctionDeclaration stmt) {
    scopes.declare(stmt.name(), stmt.span().end());
    resolveFunction(stmt.function(), FunctionScope.Kind.FUNCTION);
    scopes.initialize(stmt.name());
    return null;
  }

  @Override
  public @Nullable Void visitClassDeclaration(Stmt.ClassDeclaration stmt) {
    scopes.declare(stmt.name(), stmt.span().end());
    scopes.begin(stmt.span());
    ClassScope enclosing = currentClass;
    currentClass = new ClassScope(resolveSuperclass(stmt));
    resolution.classes.put(stmt, currentClass);
    for (Stmt.ClassDeclaration.Method method : stmt.methods()) {
      boolean isInitializer = method.name().text().equals("init");
      resolveFunction(
          method.function(),
          isInitializer ? FunctionScope.Kind.INITIALIZER : FunctionScope.Kind.METHOD);
    }
    currentClass = enclosing;
    scopes.end();
    scopes.initialize(stmt.name());
    return null;
  }

  private @Nullable Variable resolveSuperclass(Stmt.ClassDeclaration stmt) {
    Expr.Variable superclass = stmt.superclass();
    if (superclass == null) {
      return null;
    }
    if (superclass.name().text().equals(stmt.name().text())) {
      log.atToken(superclass.span(), "A class can't inherit from itself.");
    } else {
      resolve(superclass);
    }
    Name name = new Name("super", superclass.span());
    return scopes.define(name, Variable.Kind.SUPER, superclass.span().end());
  }

  @Override
  public @Nullable Void visitImport(Stmt.Import stmt) {
    scopes.declare(stmt.name(), stmt.span().end());
    scopes.initialize(stmt.name());
    return null;
  }

  @Override
  public @Nullable Void visitBlock(Stmt.Block stmt) {
    scopes.begin(stmt.span());
    resolveAll(stmt.statements());
    scopes.end();
    return null;
  }

  @Override
  public @Nullable Void visitIf(Stmt.If stmt) {
    for (Stmt.If.Branch branch : stmt.branches()) {
      resolve(branch.condition());
      resolve(branch.body());
    }
    resolve(stmt.otherwise());
    return null;
  }

  @Override
  public @Nullable Void visitWhile(Stmt.While stmt) {
    resolve(stmt.condition());
    resolve(stmt.body());
    return null;
  }

  @Override
  public @Nullable Void visitFor(Stmt.For stmt) {
    scopes.begin(stmt.span());
    resolve(stmt.initializer());
    resolve(stmt.condition());
    resolve(stmt.body());
    resolve(stmt.increment());
    scopes.end();
    return null;
  }

  @Override
  public @Nullable Void visitForIn(Stmt.ForIn stmt) {
    resolve(stmt.iterable());
    resolveWith(stmt.variable(), stmt.body());
    return null;
  }

  @Override
  public @Nullable Void visitBreak(Stmt.Break stmt) {
    return null;
  }

  @Override
  public @Nullable Void visitContinue(Stmt.Continue stmt) {
    return null;
  }

  @Override
  public @Nullable Void visitReturn(Stmt.Return stmt) {
    FunctionScope.Kind kind = scopes.function().kind();
    if (kind == FunctionScope.Kind.SCRIPT) {
      log.atToken(stmt.keyword(), "Can't return from top-level code.");
    } else if (kind == FunctionScope.Kind.INITIALIZER && stmt.value() != null) {
      log.atToken(stmt.keyword(), "Can't return a value from an initializer.");
    }
    resolve(stmt.value());
    return null;
  }

  @Override
  public @Nullable Void visitThrow(Stmt.Throw stmt) {
    resolve(stmt.value());
    return null;
  }

  @Override
  public @Nullable Void visitTry(Stmt.Try stmt) {
    resolve(stmt.body());
    Stmt.Try.Catch clause = stmt.catchClause();
    if (clause != null) {
      resolveWith(clause.variable(), clause.body());
    }
    resolve(stmt.finallyBlock());
    return null;
  }
}
