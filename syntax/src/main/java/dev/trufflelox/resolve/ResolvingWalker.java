package dev.trufflelox.resolve;

import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.MethodKind;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Pattern;
import dev.trufflelox.syntax.Stmt;
import dev.trufflelox.syntax.TreeWalker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a tree, and tells {@link Scopes} of each scope, declaration and use of a name. */
final class ResolvingWalker extends TreeWalker {
  private final Resolution resolution;
  private final Scopes scopes;
  private final ErrorLog log;

  /** The innermost class declaration around the code that is being resolved. */
  private @Nullable ClassScope currentClass;

  ResolvingWalker(Resolution resolution, Scopes scopes, ErrorLog log) {
    this.resolution = resolution;
    this.scopes = scopes;
    this.log = log;
  }

  @Override
  protected @Nullable Void visitFunction(FunctionDefinition function) {
    resolveFunction(function, FunctionScope.Kind.FUNCTION);
    return null;
  }

  private void resolveFunction(FunctionDefinition definition, FunctionScope.Kind kind) {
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
    for (FunctionDefinition.Parameter parameter : definition.parameters()) {
      // A default sees only the parameters before its own.
      Expr defaultValue = parameter.defaultValue();
      walk(defaultValue);
      int visibleFrom = defaultValue == null ? start : defaultValue.span().end();
      scopes.define(parameter.name(), Variable.Kind.PARAMETER, visibleFrom);
    }
    walkStatements(definition.body().statements());
    scopes.end();
    scopes.switchTo(enclosing);
  }

  @Override
  public @Nullable Void visitVarDeclaration(Stmt.VarDeclaration stmt) {
    List<Name> names = stmt.target().names();
    for (Name name : names) {
      scopes.declare(name, stmt.span().end());
    }
    walk(stmt.initializer());
    for (Name name : names) {
      scopes.initialize(name);
    }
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
      resolveFunction(method.function(), kindOf(method));
    }
    currentClass = enclosing;
    scopes.end();
    scopes.initialize(stmt.name());
    return null;
  }

  private static FunctionScope.Kind kindOf(Stmt.ClassDeclaration.Method method) {
    if (method.kind() == MethodKind.STATIC) {
      return FunctionScope.Kind.STATIC_METHOD;
    }
    return method.name().text().equals("init")
        ? FunctionScope.Kind.INITIALIZER
        : FunctionScope.Kind.METHOD;
  }

  private @Nullable Variable resolveSuperclass(Stmt.ClassDeclaration stmt) {
    Expr superclass = stmt.superclass();
    if (superclass == null) {
      return null;
    }
    if (superclass instanceof Expr.Variable variable
        && variable.name().text().equals(stmt.name().text())) {
      log.atToken(superclass.span(), "A class can't inherit from itself.");
    } else {
      walk(superclass);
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
    walkStatements(stmt.statements());
    scopes.end();
    return null;
  }

  /** The body comes before the increment, so that errors come in jlox's order. */
  @Override
  public @Nullable Void visitFor(Stmt.For stmt) {
    scopes.begin(stmt.span());
    walk(stmt.initializer());
    walk(stmt.condition());
    walk(stmt.body());
    walk(stmt.increment());
    scopes.end();
    return null;
  }

  @Override
  public @Nullable Void visitForIn(Stmt.ForIn stmt) {
    walk(stmt.iterable());
    resolveInScopeOf(stmt.target(), stmt.body());
    return null;
  }

  @Override
  protected void visitCatch(Stmt.Try.Catch clause) {
    resolveInScopeOf(clause.variable(), clause.body());
  }

  private void resolveInScopeOf(Pattern target, Stmt body) {
    scopes.begin(body.span());
    for (Name name : target.names()) {
      scopes.define(name, Variable.Kind.LOCAL, body.span().start());
    }
    walk(body);
    scopes.end();
  }

  @Override
  public @Nullable Void visitReturn(Stmt.Return stmt) {
    FunctionScope.Kind kind = scopes.function().kind();
    if (kind == FunctionScope.Kind.SCRIPT) {
      log.atToken(stmt.keyword(), "Can't return from top-level code.");
    } else if (kind == FunctionScope.Kind.INITIALIZER && stmt.value() != null) {
      log.atToken(stmt.keyword(), "Can't return a value from an initializer.");
    }
    return walk(stmt.value());
  }

  @Override
  public @Nullable Void visitVariable(Expr.Variable expr) {
    scopes.read(expr.name());
    return null;
  }

  @Override
  public @Nullable Void visitThis(Expr.This expr) {
    if (scopes.isLocal("this")) {
      scopes.read(expr.keyword());
    } else {
      log.atToken(expr.span(), "Can't use 'this' outside of a class.");
    }
    return null;
  }

  @Override
  public @Nullable Void visitSuper(Expr.Super expr) {
    // The innermost class decides, even if a class around it has a superclass. Code that a
    // debugger evaluates is in no class declaration, so there the frame's variables decide.
    boolean inSubclass =
        currentClass == null ? scopes.isLocal("super") : currentClass.superVariable() != null;
    if (!scopes.isLocal("this")) {
      log.atToken(expr.keyword().span(), "Can't use 'super' outside of a class.");
    } else if (!inSubclass) {
      log.atToken(expr.keyword().span(), "Can't use 'super' in a class with no superclass.");
    } else {
      Name receiver = new Name("this", expr.keyword().span());
      scopes.read(expr.keyword());
      scopes.read(receiver);
      resolution.receivers.put(expr, receiver);
    }
    return null;
  }

  @Override
  public @Nullable Void visitAssign(Expr.Assign expr) {
    walk(expr.value());
    if (expr.target() instanceof Expr.Variable variable) {
      if (expr.operator() != null) {
        scopes.read(variable.name());
      }
      scopes.write(variable.name());
      return null;
    }
    walk(expr.target());
    if (currentClass != null
        && expr.target() instanceof Expr.Property property
        && property.object() instanceof Expr.This receiver
        && !isClass(receiver)) {
      currentClass.fieldNames().add(property.name().text());
    }
    return null;
  }

  private boolean isClass(Expr.This receiver) {
    Variable variable = resolution.variable(receiver.keyword());
    return variable != null && variable.owner().kind() == FunctionScope.Kind.STATIC_METHOD;
  }
}
