package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.dsl.Idempotent;
import com.oracle.truffle.api.dsl.NeverDefault;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.syntax.catalogue.Declaration;
import java.util.function.Supplier;

/**
 * A function, method or property of the library, as a Lox value.
 *
 * <p>A Lox function has a Truffle call target, which all of its callers share. A builtin has none.
 * It is a factory of nodes: each site that calls it makes a {@link BuiltinNode} and adopts it as a
 * child. So a builtin is always inlined into its caller, and what it learns at one site, such as
 * the function that {@code map} is given there, is never mixed up with another site's.
 */
public final class Builtin extends LoxCallable {
  private final Declaration declaration;
  private final Supplier<BuiltinNode> factory;

  // Final fields, so that compiled code knows them as constants.
  private final String name;
  private final boolean isMember;
  private final boolean isProperty;
  private final Arity arity;

  private Builtin(
      Declaration declaration, String name, boolean isMember, Supplier<BuiltinNode> factory) {
    this.declaration = declaration;
    this.factory = factory;
    this.name = name;
    this.isMember = isMember;
    this.isProperty = declaration.isProperty();
    this.arity = new Arity(declaration.minArity(), declaration.maxArity());
  }

  public static Builtin of(Declaration declaration, Supplier<BuiltinNode> factory) {
    return new Builtin(declaration, declaration.name(), declaration.owner() != null, factory);
  }

  /** The method {@code init} of a class of the library, which takes the class's parameters. */
  public static Builtin initializerOf(Declaration libraryClass, Supplier<BuiltinNode> factory) {
    return new Builtin(libraryClass, "init", /* isMember= */ true, factory);
  }

  /** A node for one call site to adopt. */
  @NeverDefault
  public BuiltinNode createNode() {
    BuiltinNode node = factory.get();
    node.bindTo(this);
    return node;
  }

  @Override
  public Declaration declaration() {
    return declaration;
  }

  public String name() {
    return name;
  }

  @Override
  public boolean isMethod() {
    return isMember;
  }

  @Override
  @Idempotent
  public boolean isProperty() {
    return isProperty;
  }

  @Override
  public Arity arity() {
    return arity;
  }

  @Override
  protected String functionName() {
    return name;
  }

  @Override
  public String toString() {
    return "<native fn>";
  }
}
