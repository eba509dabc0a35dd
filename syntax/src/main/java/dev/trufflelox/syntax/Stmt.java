package dev.trufflelox.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement or a declaration. */
public sealed interface Stmt {
  Span span();

  <R extends @Nullable Object> R accept(Visitor<R> visitor);

  /** An operation with one case for each kind of node. */
  interface Visitor<R extends @Nullable Object> {
    R visitExpression(Expression stmt);

    R visitPrint(Print stmt);

    R visitVarDeclaration(VarDeclaration stmt);

    R visitFunctionDeclaration(FunctionDeclaration stmt);

    R visitClassDeclaration(ClassDeclaration stmt);

    R visitImport(Import stmt);

    R visitBlock(Block stmt);

    R visitIf(If stmt);

    R visitWhile(While stmt);

    R visitFor(For stmt);

    R visitForIn(ForIn stmt);

    R visitBreak(Break stmt);

    R visitContinue(Continue stmt);

    R visitReturn(Return stmt);

    R visitThrow(Throw stmt);

    R visitTry(Try stmt);
  }

  /** An expression, run for its effect. */
  record Expression(Expr expression, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitExpression(this);
    }
  }

  /** {@code print value;}. */
  record Print(Expr value, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitPrint(this);
    }
  }

  /** {@code var target = initializer;}. */
  record VarDeclaration(Pattern target, @Nullable Expr initializer, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitVarDeclaration(this);
    }
  }

  /** {@code fun name(a) { ... }}. */
  record FunctionDeclaration(Name name, FunctionDefinition function, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitFunctionDeclaration(this);
    }
  }

  /**
   * {@code class Name < Superclass { methods }}.
   *
   * @param superclass a variable, or properties of one, as in {@code shapes.Base}
   */
  record ClassDeclaration(Name name, @Nullable Expr superclass, List<Method> methods, Span span)
      implements Stmt {
    /**
     * One method. Of two with the same name, the later one counts. Static methods have names of
     * their own, apart from the other two kinds.
     */
    public record Method(Name name, MethodKind kind, FunctionDefinition function) {}

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitClassDeclaration(this);
    }
  }

  /** {@code import "path" as name;}, which declares {@code name} as {@code var} would. */
  record Import(Expr.StringLiteral path, Name name, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitImport(this);
    }
  }

  /** Statements in braces. */
  record Block(List<Stmt> statements, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitBlock(this);
    }
  }

  /** An {@code if} with all its {@code else if}s, as a list of branches and not a nested tree. */
  record If(List<Branch> branches, @Nullable Stmt otherwise, Span span) implements Stmt {
    /** {@code if (condition) body}. */
    public record Branch(Expr condition, Stmt body) {}

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitIf(this);
    }
  }

  /** {@code while (condition) body}. */
  record While(Expr condition, Stmt body, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitWhile(this);
    }
  }

  /** The three-part loop. All iterations share the variable that its initializer declares. */
  record For(
      @Nullable Stmt initializer,
      @Nullable Expr condition,
      @Nullable Expr increment,
      Stmt body,
      Span span)
      implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitFor(this);
    }
  }

  /** {@code for (var target in iterable) body}, with fresh variables in each iteration. */
  record ForIn(Pattern target, Expr iterable, Stmt body, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitForIn(this);
    }
  }

  /** {@code break;}, always inside a loop of the same function. */
  record Break(Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitBreak(this);
    }
  }

  /** {@code continue;}, always inside a loop of the same function. */
  record Continue(Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitContinue(this);
    }
  }

  /** {@code return value;}. */
  record Return(Span keyword, @Nullable Expr value, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitReturn(this);
    }
  }

  /** {@code throw value;}. */
  record Throw(Span keyword, Expr value, Span span) implements Stmt {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitThrow(this);
    }
  }

  /** {@code try}, which has at least one of its two clauses unless it is broken. */
  record Try(Block body, @Nullable Catch catchClause, @Nullable Block finallyBlock, Span span)
      implements Stmt {
    /** {@code catch (variable) body}. */
    public record Catch(Name variable, Block body) {}

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitTry(this);
    }
  }
}
