package dev.trufflelox.tests.robustness;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes random expressions of a given type. */
final class ExpressionGenerator {
  /** Where an int, a long or a careless comparison stops behaving like a double. */
  private static final String[] AWKWARD_NUMBERS = {
    "(-0)",
    "0",
    "(0 / 0)",
    "(1 / 0)",
    "0.5",
    "0.1",
    "(-1)",
    "65536",
    "2147483647",
    "(-2147483648)",
    "4294967296",
    "9007199254740991",
    "9007199254740992",
    "9223372036854775807"
  };

  private static final Pattern HOLE = Pattern.compile("<([A-Z]+)>");

  private final Choices choices;

  ExpressionGenerator(Choices choices) {
    this.choices = choices;
  }

  String of(Type type) {
    return of(type, 2);
  }

  private String of(Type type, int depth) {
    if (depth == 0 || choices.oneIn(4)) {
      return choices.oneIn(3) ? constant(type) : choices.variable(type);
    }
    int inner = depth - 1;
    if (choices.oneIn(10)) {
      return "(" + choices.assignableVariable(type) + " = " + of(type, inner) + ")";
    }
    if (choices.oneIn(6)) {
      String form =
          choices.additions() && choices.oneIn(2) ? "(%s ? %s : %s)" : "(%s and %s or %s)";
      return form.formatted(late(), of(type, inner), of(type, inner));
    }
    if (choices.additions() && !Forms.of(type).isEmpty() && choices.oneIn(3)) {
      return fill(Forms.of(type), inner);
    }
    return switch (type) {
      case NUMBER -> number(inner);
      case STRING -> string(inner);
      case BOOLEAN -> bool(inner);
      case ADDABLE -> of(choices.oneIn(3) ? Type.STRING : Type.NUMBER, inner);
      case ANY -> any(inner);
      case FUNCTION -> of(Type.INSTANCE, inner) + ".m";
      case CLASS -> choices.variable(type);
      case INSTANCE -> of(Type.CLASS, inner) + arguments(inner);
      case LIST ->
          "[%s, %s, %s]"
              .formatted(of(Type.NUMBER, inner), of(Type.ADDABLE, inner), of(Type.NUMBER, 0));
      case MAP -> "[%s: %s]".formatted(key(), of(Type.ANY, inner));
      case TUPLE, SET, HEAP -> fill(Forms.of(type), inner);
    };
  }

  /** One of the {@link Forms}, with its holes filled. */
  String fill(List<String> forms, int depth) {
    return HOLE.matcher(choices.oneOf(forms))
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    hole.group(1).equals("KEY") ? key() : of(Type.valueOf(hole.group(1)), depth)));
  }

  /** Uses nothing but the prelude. */
  String constant(Type type) {
    return switch (type) {
      case NUMBER, ADDABLE ->
          choices.oneIn(4) ? choices.oneOf(AWKWARD_NUMBERS) : "" + choices.below(9);
      case STRING -> '"' + choices.oneOf("", "a", "b", "ab", "é", "😀") + '"';
      case BOOLEAN -> choices.oneOf("true", "false");
      case ANY -> choices.oneOf("nil", "false", "1", "\"ab\"");
      case FUNCTION -> "first";
      case CLASS -> choices.oneOf("Plain", "Padded");
      case INSTANCE -> constant(Type.CLASS) + "(1, 2)";
      case LIST -> "[1, 2, 3]";
      case MAP -> "[:]";
      case TUPLE -> choices.oneOf("(1, 2)", "(0, \"a\")");
      case SET -> "Set()";
      case HEAP -> "Heap()";
    };
  }

  /** A condition that changes only after the code around it has been compiled. */
  String late() {
    return "round "
        + choices.oneOf("==", ">", "<")
        + " "
        + (ProgramGenerator.ROUNDS - 1 - choices.below(5));
  }

  String arguments(int depth) {
    return "(" + of(Type.NUMBER, depth) + ", " + of(Type.ANY, depth) + ")";
  }

  String key() {
    return choices.oneIn(2)
        ? choices.oneOf(
            "0",
            "-0",
            "round",
            "round / 2",
            "nil",
            "true",
            "(0, -0)",
            "(round % 3, \"a\")",
            "((1, round / 2), nil, 3)")
        : choices.variable(choices.oneIn(2) ? Type.STRING : Type.INSTANCE);
  }

  /** Somewhere to store a number. */
  String numberPlace() {
    return choices.oneIn(3) ? of(Type.INSTANCE, 1) + ".n" : choices.assignableVariable(Type.NUMBER);
  }

  /** Somewhere to store anything. */
  String anyPlace() {
    return switch (choices.below(choices.additions() ? 3 : 1)) {
      case 0 -> of(Type.INSTANCE, 1) + ".v";
      case 1 -> of(Type.LIST, 1) + "[round % 3]";
      default -> of(Type.MAP, 1) + "[" + key() + "]";
    };
  }

  String arithmeticOperator() {
    return choices.additions() && choices.oneIn(5) ? "%" : choices.oneOf("+", "+", "-", "*", "/");
  }

  private String number(int depth) {
    return switch (choices.below(8)) {
      case 0 -> "(-" + of(Type.NUMBER, depth) + ")";
      case 1 -> of(Type.INSTANCE, depth) + ".n";
      case 2 -> of(Type.FUNCTION, depth) + arguments(depth);
      case 3 -> of(Type.INSTANCE, depth) + ".m" + arguments(depth);
      default -> infix(of(Type.NUMBER, depth), arithmeticOperator(), of(Type.NUMBER, depth));
    };
  }

  /** One side is short, or a loop could double the length each round. */
  private String string(int depth) {
    String tail =
        choices.additions() && choices.oneIn(3)
            ? "'${" + of(Type.NUMBER, depth) + "}'"
            : constant(Type.STRING);
    return infix(of(Type.STRING, depth), "+", tail);
  }

  private String bool(int depth) {
    // jlox compares NaN and -0 as Double.equals does, so book programs equate no two numbers.
    Type equated =
        choices.additions() && choices.oneIn(2)
            ? Type.ANY
            : choices.oneIn(3) ? Type.INSTANCE : Type.STRING;
    return switch (choices.below(5)) {
      case 0 -> "(!" + of(Type.ANY, depth) + ")";
      case 1 -> infix(of(Type.BOOLEAN, depth), choices.oneOf("and", "or"), of(Type.BOOLEAN, depth));
      case 2 -> infix(of(Type.ANY, depth), choices.oneOf("==", "!="), of(equated, depth));
      default ->
          infix(
              of(Type.NUMBER, depth), choices.oneOf("<", "<=", ">", ">="), of(Type.NUMBER, depth));
    };
  }

  private String any(int depth) {
    Type type = choices.type();
    if (type.isAddition() || choices.oneIn(4)) {
      return anyPlace();
    }
    return type == Type.ANY
        ? infix(of(type, depth), choices.oneOf("and", "or"), of(type, depth))
        : of(type, depth);
  }

  private static String infix(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }
}
