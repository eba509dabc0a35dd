package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.dsl.Idempotent;
import com.oracle.truffle.api.dsl.NeverDefault;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A function, method or property of the library, declared by its signature: {@code "pow(x, y)"},
 * {@code "sort([compare])"} with an optional parameter, or {@code "length"} for a property.
 *
 * <p>A builtin has no call target. Each site that calls it adopts a node of its own, so it is
 * always inlined, and specialises to that site's types and callbacks.
 */
public final class Builtin extends LoxObject {
  private final @Nullable Type owner;
  private final String signature;
  private final String description;
  private final Supplier<BuiltinNode> factory;
  private final String name;
  private final boolean isProperty;
  private final int minArity;
  private final int maxArity;

  /** The owner is the type that has the member, or null for a global function. */
  public Builtin(
      @Nullable Type owner, String signature, String description, Supplier<BuiltinNode> factory) {
    this.owner = owner;
    this.signature = signature;
    this.description = description;
    this.factory = factory;
    int parenthesis = signature.indexOf('(');
    this.isProperty = parenthesis < 0;
    this.name = isProperty ? signature : signature.substring(0, parenthesis);
    this.maxArity = isProperty || signature.endsWith("()") ? 0 : 1 + occurrences(signature, ',');
    this.minArity = maxArity - occurrences(signature, '[');
  }

  public static Builtin global(
      String signature, String description, Supplier<BuiltinNode> factory) {
    return new Builtin(null, signature, description, factory);
  }

  private static int occurrences(String text, char sought) {
    int count = 0;
    for (int i = text.indexOf(sought); i >= 0; i = text.indexOf(sought, i + 1)) {
      count++;
    }
    return count;
  }

  @NeverDefault
  public BuiltinNode createNode() {
    BuiltinNode node = factory.get();
    node.builtin = this;
    return node;
  }

  public @Nullable Type owner() {
    return owner;
  }

  public boolean isMember() {
    return owner != null;
  }

  @Idempotent
  public boolean isProperty() {
    return isProperty;
  }

  public String name() {
    return name;
  }

  public String signature() {
    return signature;
  }

  public String description() {
    return description;
  }

  public int minArity() {
    return minArity;
  }

  public int maxArity() {
    return maxArity;
  }

  public boolean accepts(int argumentCount) {
    return minArity <= argumentCount && argumentCount <= maxArity;
  }

  @Override
  public String toString() {
    return "<native fn>";
  }
}
