package dev.trufflelox.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Visits every node of a tree, in source order. A subclass overrides the nodes that it cares about,
 * and calls the overridden method to go on into their children.
 *
 * <p>A {@link Chain} is walked in a loop, so operators, calls, properties and indexes all arrive at
 * {@link #visitLink}.
 */
public abstract class TreeWalker
    implements Stmt.Visitor<@Nullable Void>, Expr.Visitor<@Nullable Void> {
  protected TreeWalker() {}

  public final @Nullable Void walk(@Nullable Stmt stmt) {
    return stmt == null ? null : stmt.accept(this);
  }

  public final @Nullable Void walk(@Nullable Expr expr) {
    return expr == null ? null : expr.accept(this);
  }

  public final @Nullable Void walkStatements(List<Stmt> statements) {
    for (Stmt statement : statements) {
      statement.accept(this);
    }
    return null;
  }

  private @Nullable Void walkExpressions(List<Expr> expressions) {
    for (Expr expr : expressions) {
      expr.accept(this);
    }
    return null;
  }

  private @Nullable Void walkChain(Expr.Link last) {
    Chain chain = Chain.of(last);
    chain.head().accept(this);
    for (Expr.Link link : chain.links()) {
      visitLink(link);
    }
    return null;
  }

  /** One link of a chain. Its {@code left()} has been walked already. */
  protected void visitLink(Expr.Link link) {
    if (link instanceof Expr.Binary binary) {
      walk(binary.right());
    } else if (link instanceof Expr.Logical logical) {
      walk(logical.right());
    } else if (link instanceof Expr.Index index) {
      walk(index.index());
    } else if (link instanceof Expr.Call call) {
      walkExpressions(call.arguments());
    }
  }

  /** A function declaration, a method or a function expression. */
  protected @Nullable Void visitFunction(FunctionDefinition function) {
    for (FunctionDefinition.Parameter parameter : function.parameters()) {
      walk(parameter.defaultValue());
    }
    return walkStatements(function.body().statements());
  }

  protected void visitCatch(Stmt.Try.Catch clause) {
    walk(clause.body());
  }

  @Override
  public @Nullable Void visitExpression(Stmt.Expression stmt) {
    return walk(stmt.expression());
  }

  @Override
  public @Nullable Void visitPrint(Stmt.Print stmt) {
    return walk(stmt.value());
  }

  @Override
  public @Nullable Void visitVarDeclaration(Stmt.VarDeclaration stmt) {
    return walk(stmt.initializer());
  }

  @Override
  public @Nullable Void visitFunctionDeclaration(Stmt.FunctionDeclaration stmt) {
    return visitFunction(stmt.function());
  }

  @Override
  public @Nullable Void visitClassDeclaration(Stmt.ClassDeclaration stmt) {
    walk(stmt.superclass());
    for (Stmt.ClassDeclaration.Method method : stmt.methods()) {
      visitFunction(method.function());
    }
    return null;
  }

  @Override
  public @Nullable Void visitImport(Stmt.Import stmt) {
    return null;
  }

  @Override
  public @Nullable Void visitBlock(Stmt.Block stmt) {
    return walkStatements(stmt.statements());
  }

  @Override
  public @Nullable Void visitIf(Stmt.If stmt) {
    for (Stmt.If.Branch branch : stmt.branches()) {
      walk(branch.condition());
      walk(branch.body());
    }
    return walk(stmt.otherwise());
  }

  @Override
  public @Nullable Void visitWhile(Stmt.While stmt) {
    walk(stmt.condition());
    return walk(stmt.body());
  }

  @Override
  public @Nullable Void visitFor(Stmt.For stmt) {
    walk(stmt.initializer());
    walk(stmt.condition());
    walk(stmt.increment());
    return walk(stmt.body());
  }

  @Override
  public @Nullable Void visitForIn(Stmt.ForIn stmt) {
    walk(stmt.iterable());
    return walk(stmt.body());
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
    return walk(stmt.value());
  }

  @Override
  public @Nullable Void visitThrow(Stmt.Throw stmt) {
    return walk(stmt.value());
  }

  @Override
  public @Nullable Void visitTry(Stmt.Try stmt) {
    walk(stmt.body());
    if (stmt.catchClause() != null) {
      visitCatch(stmt.catchClause());
    }
    return walk(stmt.finallyBlock());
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
    return walkExpressions(expr.parts());
  }

  @Override
  public @Nullable Void visitListLiteral(Expr.ListLiteral expr) {
    return walkExpressions(expr.elements());
  }

  @Override
  public @Nullable Void visitTupleLiteral(Expr.TupleLiteral expr) {
    return walkExpressions(expr.elements());
  }

  @Override
  public @Nullable Void visitMapLiteral(Expr.MapLiteral expr) {
    for (Expr.MapLiteral.Entry entry : expr.entries()) {
      walk(entry.key());
      walk(entry.value());
    }
    return null;
  }

  @Override
  public @Nullable Void visitFunctionLiteral(Expr.FunctionLiteral expr) {
    return visitFunction(expr.function());
  }

  @Override
  public @Nullable Void visitGrouping(Expr.Grouping expr) {
    return walk(expr.inner());
  }

  @Override
  public @Nullable Void visitVariable(Expr.Variable expr) {
    return null;
  }

  @Override
  public @Nullable Void visitThis(Expr.This expr) {
    return null;
  }

  @Override
  public @Nullable Void visitSuper(Expr.Super expr) {
    return null;
  }

  @Override
  public @Nullable Void visitUnary(Expr.Unary expr) {
    return walk(expr.operand());
  }

  @Override
  public @Nullable Void visitConditional(Expr.Conditional expr) {
    for (Expr.Conditional.Branch branch : expr.branches()) {
      walk(branch.condition());
      walk(branch.value());
    }
    return walk(expr.otherwise());
  }

  @Override
  public @Nullable Void visitAssign(Expr.Assign expr) {
    walk(expr.target());
    return walk(expr.value());
  }

  @Override
  public final @Nullable Void visitBinary(Expr.Binary expr) {
    return walkChain(expr);
  }

  @Override
  public final @Nullable Void visitLogical(Expr.Logical expr) {
    return walkChain(expr);
  }

  @Override
  public final @Nullable Void visitCall(Expr.Call expr) {
    return walkChain(expr);
  }

  @Override
  public final @Nullable Void visitProperty(Expr.Property expr) {
    return walkChain(expr);
  }

  @Override
  public final @Nullable Void visitIndex(Expr.Index expr) {
    return walkChain(expr);
  }
}
