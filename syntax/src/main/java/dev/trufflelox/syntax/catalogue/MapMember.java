package dev.trufflelox.syntax.catalogue;

/** The members of maps. */
public enum MapMember implements CatalogueEntry {
  LENGTH("length", "The number of keys."),
  HAS("has(k)", "Whether k is a key, even if its value is nil."),
  GET("get(k, [fallback])", "The value of k if it is a key, or else fallback, or nil."),
  REMOVE("remove(k)", "Removes k and returns its value, or nil."),
  CLEAR("clear()", "Removes every key."),
  KEYS("keys()", "A new list of the keys, in order."),
  VALUES("values()", "A new list of the values, in order."),
  ENTRIES("entries()", "A new list of (key, value) tuples, in order."),
  COPY("copy()", "A new map of the same keys and values.");

  private final String signature;
  private final String description;

  MapMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("map", signature, description);
  }
}
