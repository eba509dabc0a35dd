package dev.trufflelox.syntax.catalogue;

/** The global functions that convert values, and ask what they are. */
public enum ValueFunction implements CatalogueEntry {
  STR("str(v)", "The text that print shows for v."),
  REPR("repr(v)", "The text that v has inside a printed list."),
  NUM("num(s: string)", "The decimal number in s, or nil."),
  TYPE("type(v)", "The name of v's type."),
  IS_INSTANCE("isInstance(v, class: class)", "Whether v is of the class or a subclass."),
  CLASS_OF("classOf(o: instance)", "The class of an instance."),
  FIXED("fixed(n: number, decimals: number)", "A string of n with that many decimals."),
  CHR("chr(n: number)", "The string of the code point n."),
  ORD("ord(s: string)", "The code point of a string of length 1."),
  ASSERT(
      "assert(condition, [message])", "Fails with the message if the condition is false or nil.");

  private final String signature;
  private final String description;

  ValueFunction(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
