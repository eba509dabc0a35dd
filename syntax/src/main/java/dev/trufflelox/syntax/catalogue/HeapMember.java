package dev.trufflelox.syntax.catalogue;

/** The members of heaps. */
public enum HeapMember implements CatalogueEntry {
  LENGTH("length", "The number of elements."),
  PUSH("push(v)", "Adds v."),
  POP("pop()", "Removes the least element and returns it."),
  PEEK("peek()", "The least element.");

  private final String signature;
  private final String description;

  HeapMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("heap", signature, description);
  }
}
