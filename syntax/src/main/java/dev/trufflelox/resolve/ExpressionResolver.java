package dev.trufflelox.resolve;

import dev.trufflelox.syntax.Chain;
import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks expressions, binding the names that they use. */
final class ExpressionResolver implements Expr.Visitor<@Nullable Void> {
  private final StatementResolver statements;
  private final Resolution resolution;
  private final Scopes scopes;
  private final ErrorLog log;

  ExpressionResolver(
      StatementResolver statements, Resolution resolution, Scopes scopes, ErrorLog log) {
    this.statements = statements;
    this.resolution = resolution;
    this.scopes = scopes;
    this.log = log;
  }

  private void resolveAll(List<Expr> expressions) {
    for (Expr expr : expressions) {
      expr.accept(this);
    }
  }

  private void resolveChain(Expr.Link last) {
    Chain chain = Chain.of(last);
    chain.head().accept(this);
    for (Expr.Link link : chain.links()) {
      if (link instanceof Expr.Binary binary) {
        binary.right().accept(this);
      } else if (link instanceof Expr.Logical logical) {
        logical.right().accept(this);
      } else if (link instanceof Expr.Index index) {
        index.index().accept(this);
      } else if (link instanceof Expr.Call call) {
        scopes.function().markContainsCall();
        resolveAll(call.arguments());
      }
    }
  }

  @Override
  public @Nullable Void visitNilLiteral(Expr.NilLiteral expr) {
    return null;
  }

  @Override
  public @Nullable Void visitBooleanLiteral(Expr.BooleanLiteral expr) {
    return null;
  }

  @Override
  public @Nullable Void visitNumberLiteral(Expr.NumberLiteral expr) {
    return null;
  }

  @Override
  public @Nullable Void visitStringLiteral(Expr.StringLiteral expr) {
    return null;
  }

  @Override
  public @Nullable Void visitInterpolation(Expr.Interpolation expr) {
    resolveAll(expr.parts());
    return null;
  }

  @Override
  public @Nullable Void visitListLiteral(Expr.ListLiteral expr) {
    resolveAll(expr.elements());
    return null;
  }

  @Override
  public @Nullable Void visitMapLiteral(Expr.MapLiteral expr) {
    for (Expr.MapLiteral.Entry entry : expr.entries()) {
      entry.key().accept(this);
      entry.value().accept(this);
    }
    return null;
  }

  @Override
  public @Nullable Void visitFunctionLiteral(Expr.FunctionLiteral expr) {
    statements.resolveFunction(expr.function(), FunctionScope.Kind.FUNCTION);
    return null;
  }

  @Override
  public @Nullable Void visitGrouping(Expr.Grouping expr) {
    expr.inner().accept(this);
    return null;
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
    ClassScope currentClass = statements.currentClass();
    // A class with no superclass hides the super of a class around it. A debugger's snippet
    // is in no class declaration, so it goes by the variables of its frame.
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
  public @Nullable Void visitUnary(Expr.Unary expr) {
    expr.operand().accept(this);
    return null;
  }

  @Override
  public @Nullable Void visitBinary(Expr.Binary expr) {
    resolveChain(expr);
    return null;
  }

  @Override
  public @Nullable Void visitLogical(Expr.Logical expr) {
    resolveChain(expr);
    return null;
  }

  @Override
  public @Nullable Void visitConditional(Expr.Conditional expr) {
    for (Expr.Conditional.Branch branch : expr.branches()) {
      branch.condition().accept(this);
      branch.value().accept(this);
    }
    expr.otherwise().accept(this);
    return null;
  }

  @Override
  public @Nullable Void visitAssign(Expr.Assign expr) {
    expr.value().accept(this);
    if (expr.target() instanceof Expr.Variable variable) {
      if (expr.operator() != null) {
        scopes.read(variable.name());
      }
      scopes.write(variable.name());
    } else {
      expr.target().accept(this);
      noteField(expr.target());
    }
    return null;
  }

  private void noteField(Expr.Target target) {
    ClassScope currentClass = statements.currentClass();
    if (currentClass != null
        && target instanceof Expr.Property property
        && property.object() instanceof Expr.This) {
      currentClass.fieldNames().add(property.name().text());
    }
  }

  @Override
  public @Nullable Void visitCall(Expr.Call expr) {
    resolveChain(expr);
    return null;
  }

  @Override
  public @Nullable Void visitProperty(Expr.Property expr) {
    resolveChain(expr);
    return null;
  }

  @Override
  public @Nullable Void visitIndex(Expr.Index expr) {
    resolveChain(expr);
    return null;
  }
}
