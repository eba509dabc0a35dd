package dev.trufflelox.syntax.catalogue;

/** The global functions for arithmetic beyond the operators. */
public enum NumberFunction implements CatalogueEntry {
  SQRT("sqrt(x: number)", "The square root."),
  FLOOR("floor(x: number)", "The nearest integer that is not above x."),
  CEIL("ceil(x: number)", "The nearest integer that is not below x."),
  ROUND("round(x: number)", "The nearest integer; a half goes away from 0."),
  ABS("abs(x: number)", "x without its sign."),
  MIN("min(a, b)", "The lesser of two numbers, strings or tuples."),
  MAX("max(a, b)", "The greater of two numbers, strings or tuples."),
  POW("pow(x: number, y: number)", "x to the power y."),
  EXP("exp(x: number)", "e to the power x."),
  LOG("log(x: number)", "The natural logarithm."),
  SIN("sin(x: number)", "The sine of x radians."),
  COS("cos(x: number)", "The cosine of x radians."),
  TAN("tan(x: number)", "The tangent of x radians."),
  ATAN2("atan2(y: number, x: number)", "The angle of the point (x, y), in radians."),
  RANDOM("random()", "A random number, at least 0 and below 1."),
  SEED_RANDOM("seedRandom(n: number)", "Makes random() repeat the sequence for n.");

  private final String signature;
  private final String description;

  NumberFunction(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
