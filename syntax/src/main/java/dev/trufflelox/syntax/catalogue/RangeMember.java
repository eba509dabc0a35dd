package dev.trufflelox.syntax.catalogue;

/** The members of ranges. */
public enum RangeMember implements CatalogueEntry {
  LENGTH("length", "How many numbers it gives.");

  private final String signature;
  private final String description;

  RangeMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("range", signature, description);
  }
}
