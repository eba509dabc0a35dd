package dev.trufflelox.syntax.catalogue;

/** The globals that hold a number. */
public enum NumberConstant implements CatalogueEntry {
  PI(Math.PI, "The ratio of a circle's circumference to its diameter."),
  INFINITY(Double.POSITIVE_INFINITY, "The number that is above all others.");

  private final double value;
  private final String description;

  NumberConstant(double value, String description) {
    this.value = value;
    this.description = description;
  }

  public double value() {
    return value;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(name(), description);
  }
}
