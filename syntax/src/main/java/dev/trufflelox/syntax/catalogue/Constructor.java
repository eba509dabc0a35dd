package dev.trufflelox.syntax.catalogue;

/** The globals that make a value of a builtin type or class. */
public enum Constructor implements CatalogueEntry {
  LIST("List(n, [fill])", "A new list of n times fill. List(xs) has the elements of xs."),
  SET("Set([xs])", "A new set, empty or of the elements of xs."),
  HEAP("Heap([compare])", "A new heap, in the order of sort(compare)."),
  RANGE(
      "range(from: number, [to: number], [step: number])",
      "The numbers from from to before to. range(to) starts at 0."),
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
