package dev.trufflelox.syntax.catalogue;

/** The globals that make a value of a builtin type or class. */
public enum Constructor implements CatalogueEntry {
  LIST("List(n: number, fill)", "A new list of n times fill."),
  ERROR("Error(message)", "Makes an error, for throw.");

  private final String signature;
  private final String description;

  Constructor(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
