package dev.trufflelox.syntax.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a builtin without running it. It is written as a signature: {@code "pow(x:
 * number, y: number)"}, {@code "sort([compare])"} with an optional parameter, or {@code "length"}
 * for a property or a constant.
 */
public final class Declaration {
  private final @Nullable String owner;
  private final String name;
  private final String description;

  /** With its parentheses. It is parsed on demand, since a program uses few of the builtins. */
  private final String parameterList;

  private Declaration(@Nullable String owner, String signature, String description) {
    int parenthesis = signature.indexOf('(');
    this.owner = owner;
    this.name = parenthesis < 0 ? signature : signature.substring(0, parenthesis);
    this.parameterList = signature.substring(name.length());
    this.description = description;
  }

  static Declaration global(String signature, String description) {
    return new Declaration(null, signature, description);
  }

  static Declaration member(String owner, String signature, String description) {
    return new Declaration(owner, signature, description);
  }

  /** The type that has the member, as {@code type(v)} names it, or null for a global. */
  public @Nullable String owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  /** One sentence or two, for help and for the manual. */
  public String description() {
    return description;
  }

  /** Whether it is read without a call, as {@code length} is. */
  public boolean isProperty() {
    return parameterList.isEmpty();
  }

  /** Without the receiver. The optional ones come last. */
  public List<Parameter> parameters() {
    List<Parameter> parameters = new ArrayList<>();
    if (!isProperty() && !parameterList.equals("()")) {
      for (String text : parameterList.substring(1, parameterList.length() - 1).split(",", -1)) {
        parameters.add(Parameter.parse(text.trim()));
      }
    }
    return parameters;
  }

  /** The fewest arguments that a call may have. */
  public int minArity() {
    int required = 0;
    for (Parameter parameter : parameters()) {
      required += parameter.isOptional() ? 0 : 1;
    }
    return required;
  }

  /** The most arguments that a call may have. */
  public int maxArity() {
    return parameters().size();
  }

  /** As help and the manual show it, without the types: {@code pow(x, y)}. */
  public String signature() {
    StringJoiner call = new StringJoiner(", ", name + "(", ")");
    for (Parameter parameter : parameters()) {
      call.add(parameter.toString());
    }
    return isProperty() ? name : call.toString();
  }
}
