package dev.trufflelox.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr {
  Span span();

  <R extends @Nullable Object> R accept(Visitor<R> visitor);

  /** An operation with one case for each kind of node. */
  interface Visitor<R extends @Nullable Object> {
    R visitNilLiteral(NilLiteral expr);

    R visitBooleanLiteral(BooleanLiteral expr);

    R visitNumberLiteral(NumberLiteral expr);

    R visitStringLiteral(StringLiteral expr);

    R visitInterpolation(Interpolation expr);

    R visitListLiteral(ListLiteral expr);

    R visitTupleLiteral(TupleLiteral expr);

    R visitMapLiteral(MapLiteral expr);

    R visitFunctionLiteral(FunctionLiteral expr);

    R visitGrouping(Grouping expr);

    R visitVariable(Variable expr);

    R visitThis(This expr);

    R visitSuper(Super expr);

    R visitUnary(Unary expr);

    R visitBinary(Binary expr);

    R visitLogical(Logical expr);

    R visitConditional(Conditional expr);

    R visitAssign(Assign expr);

    R visitCall(Call expr);

    R visitProperty(Property expr);

    R visitIndex(Index expr);
  }

  /**
   * An expression that starts with another, such as {@code a + b} or {@code a.b}. These nest
   * without limit, so walk them as a {@link Chain}.
   */
  sealed interface Link extends Expr {
    Expr left();
  }

  /** An expression that can be assigned to. */
  sealed interface Target extends Expr {}

  /** {@code nil}. */
  record NilLiteral(Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitNilLiteral(this);
    }
  }

  /** {@code true} or {@code false}. */
  record BooleanLiteral(boolean value, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitBooleanLiteral(this);
    }
  }

  /** A number. */
  record NumberLiteral(double value, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitNumberLiteral(this);
    }
  }

  /** A string, with its escapes decoded. */
  record StringLiteral(String value, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitStringLiteral(this);
    }
  }

  /** A string with expressions in it. The text between them is in {@link StringLiteral} parts. */
  record Interpolation(List<Expr> parts, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitInterpolation(this);
    }
  }

  /** {@code [a, b]}. */
  record ListLiteral(List<Expr> elements, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitListLiteral(this);
    }
  }

  /** {@code (a, b)}, with two elements or more. */
  record TupleLiteral(List<Expr> elements, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitTupleLiteral(this);
    }
  }

  /** {@code [key: value]}. */
  record MapLiteral(List<Entry> entries, Span span) implements Expr {
    /** One key and its value. */
    public record Entry(Expr key, Expr value) {}

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitMapLiteral(this);
    }
  }

  /** {@code fun (a) { ... }}. */
  record FunctionLiteral(FunctionDefinition function, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitFunctionLiteral(this);
    }
  }

  /** {@code (inner)}. */
  record Grouping(Expr inner, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitGrouping(this);
    }
  }

  /** A use of a variable or, with a {@linkplain Name#isMissing missing name}, a missing operand. */
  record Variable(Name name, Span span) implements Target {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitVariable(this);
    }
  }

  /** {@code this}. */
  record This(Name keyword, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitThis(this);
    }
  }

  /** {@code super.method}. */
  record Super(Name keyword, Name method, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitSuper(this);
    }
  }

  /** {@code -a} or {@code !a}. */
  record Unary(UnaryOperator operator, Span operatorSpan, Expr operand, Span span) implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitUnary(this);
    }
  }

  /** Arithmetic or a comparison. */
  record Binary(Expr left, BinaryOperator operator, Span operatorSpan, Expr right, Span span)
      implements Link {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitBinary(this);
    }
  }

  /** {@code a and b} or {@code a or b}. */
  record Logical(Expr left, LogicalOperator operator, Span operatorSpan, Expr right, Span span)
      implements Link {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitLogical(this);
    }
  }

  /** {@code a ? b : c ? d : otherwise}, as a list of branches and not a nested tree. */
  record Conditional(List<Branch> branches, Expr otherwise, Span span) implements Expr {
    /** {@code condition ? value}. */
    public record Branch(Expr condition, Expr value) {}

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitConditional(this);
    }
  }

  /** {@code target = value}, or with an operator {@code target += value} and the like. */
  record Assign(
      Target target, @Nullable BinaryOperator operator, Span operatorSpan, Expr value, Span span)
      implements Expr {
    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitAssign(this);
    }
  }

  /** {@code callee(arguments)}. */
  record Call(Expr callee, List<Expr> arguments, Span closingParen, Span span) implements Link {
    @Override
    public Expr left() {
      return callee;
    }

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitCall(this);
    }
  }

  /** {@code object.name}. */
  record Property(Expr object, Name name, Span span) implements Link, Target {
    @Override
    public Expr left() {
      return object;
    }

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitProperty(this);
    }
  }

  /** {@code object[index]}. */
  record Index(Expr object, Expr index, Span closingBracket, Span span) implements Link, Target {
    @Override
    public Expr left() {
      return object;
    }

    @Override
    public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
      return visitor.visitIndex(this);
    }
  }
}
