package dev.trufflelox.syntax.catalogue;

/** The members of sets. */
public enum SetMember implements CatalogueEntry {
  LENGTH("length", "The number of elements."),
  ADD("add(v)", "Adds v, and returns whether it was new."),
  HAS("has(v)", "Whether an element equals v."),
  REMOVE("remove(v)", "Removes v, and returns whether it was there."),
  CLEAR("clear()", "Removes every element."),
  UNION("union(s)", "A new set of what is in either."),
  INTERSECTION("intersection(s)", "A new set of what is in both."),
  DIFFERENCE("difference(s)", "A new set of the elements that are not in s.");

  private final String signature;
  private final String description;

  SetMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("set", signature, description);
  }
}
