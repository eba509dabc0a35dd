package dev.trufflelox.syntax;

/** What the operator tokens mean, and how tightly they bind. */
final class Operators {
  /** The lowest precedence of an infix operator. Any other token has less. */
  static final int LOOSEST = 1;

  private Operators() {}

  static int precedence(TokenType type) {
    return switch (type) {
      case OR -> LOOSEST;
      case AND -> 2;
      case EQUAL_EQUAL, BANG_EQUAL -> 3;
      case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> 4;
      case PLUS, MINUS -> 5;
      case STAR, SLASH, PERCENT -> 6;
      default -> 0;
    };
  }

  static boolean isAssignment(TokenType type) {
    return switch (type) {
      case EQUAL, PLUS_EQUAL, MINUS_EQUAL, STAR_EQUAL, SLASH_EQUAL, PERCENT_EQUAL -> true;
      default -> false;
    };
  }

  /** The operation of a binary operator or of a compound assignment. */
  static BinaryOperator binary(TokenType type) {
    return switch (type) {
      case PLUS, PLUS_EQUAL -> BinaryOperator.ADD;
      case MINUS, MINUS_EQUAL -> BinaryOperator.SUBTRACT;
      case STAR, STAR_EQUAL -> BinaryOperator.MULTIPLY;
      case SLASH, SLASH_EQUAL -> BinaryOperator.DIVIDE;
      case PERCENT, PERCENT_EQUAL -> BinaryOperator.REMAINDER;
      case EQUAL_EQUAL -> BinaryOperator.EQUAL;
      case BANG_EQUAL -> BinaryOperator.NOT_EQUAL;
      case LESS -> BinaryOperator.LESS;
      case LESS_EQUAL -> BinaryOperator.LESS_EQUAL;
      case GREATER -> BinaryOperator.GREATER;
      case GREATER_EQUAL -> BinaryOperator.GREATER_EQUAL;
      default -> throw new IllegalArgumentException(type.name());
    };
  }
}
