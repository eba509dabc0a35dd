package dev.trufflelox.syntax.catalogue;

/** The global functions that work on the bits of integers. */
public enum BitFunction implements CatalogueEntry {
  BIT_AND("bitAnd(a: number, b: number)", "The bits that are set in both."),
  BIT_OR("bitOr(a: number, b: number)", "The bits that are set in either."),
  BIT_XOR("bitXor(a: number, b: number)", "The bits that are set in just one."),
  BIT_NOT("bitNot(a: number)", "Every bit flipped, which is -a - 1."),
  SHIFT_LEFT("shiftLeft(a: number, n: number)", "a times 2 to the power n."),
  SHIFT_RIGHT("shiftRight(a: number, n: number)", "a over 2 to the power n, rounded down."),
  MUL32("mul32(a: number, b: number)", "The low 32 bits of a times b, unsigned.");

  private final String signature;
  private final String description;

  BitFunction(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
