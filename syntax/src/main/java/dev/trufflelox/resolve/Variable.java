package dev.trufflelox.resolve;

import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Span;

/** A variable that lives in a function's frame. Globals have none: they are found by name. */
public final class Variable {
  /** Where a variable's first value comes from. */
  public enum Kind {
    PARAMETER,
    THIS,
    /** The superclass, held by the function that declares the subclass. */
    SUPER,
    LOCAL
  }

  private final Name name;
  private final Kind kind;
  private final FunctionScope owner;
  private final int parameterIndex;
  private final Span visibility;
  private boolean captured;
  private boolean reassigned;
  private boolean usedBeforeInitialized;

  Variable(Name name, Kind kind, FunctionScope owner, int parameterIndex, Span visibility) {
    this.name = name;
    this.kind = kind;
    this.owner = owner;
    this.parameterIndex = parameterIndex;
    this.visibility = visibility;
  }

  public String name() {
    return name.text();
  }

  /**
   * Where its name is declared. For {@code this} that is the method's name, and for {@code super}
   * the superclass's.
   */
  public Span declaration() {
    return name.span();
  }

  public Kind kind() {
    return kind;
  }

  public FunctionScope owner() {
    return owner;
  }

  /** A parameter's place in the parameter list, from 0. {@code this} does not count. */
  public int parameterIndex() {
    return parameterIndex;
  }

  /** The part of the source in which it has a value, though an inner variable may shadow it. */
  public Span visibility() {
    return visibility;
  }

  /** Whether an inner function uses it. */
  public boolean isCaptured() {
    return captured;
  }

  /** Whether anything but its declaration assigns to it. */
  public boolean isReassigned() {
    return reassigned;
  }

  /**
   * Whether it is captured, and its own declaration already uses it: a function or a class that
   * refers to itself, {@code var f = fun () { f(); };} or {@code var a = a = 1;}. The cell that
   * closures share must then exist, holding nil, before the initializer runs.
   */
  public boolean isCapturedBeforeInitialized() {
    return captured && usedBeforeInitialized;
  }

  void markCaptured() {
    captured = true;
  }

  void markReassigned() {
    reassigned = true;
  }

  void markUsedBeforeInitialized() {
    usedBeforeInitialized = true;
  }

  @Override
  public String toString() {
    return name();
  }
}
