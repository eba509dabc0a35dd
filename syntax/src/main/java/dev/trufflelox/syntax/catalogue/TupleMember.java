package dev.trufflelox.syntax.catalogue;

/** The members of tuples. */
public enum TupleMember implements CatalogueEntry {
  LENGTH("length", "The number of elements.");

  private final String signature;
  private final String description;

  TupleMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("tuple", signature, description);
  }
}
