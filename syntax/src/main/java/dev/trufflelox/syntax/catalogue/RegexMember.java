package dev.trufflelox.syntax.catalogue;

/** The members of what {@code regex.compile} returns. */
public enum RegexMember implements ModuleEntry {
  TEST("test(s: string)", "Whether it matches anywhere in s."),
  FIND("find(s: string, [from])", "The first match at or after an index, or nil."),
  FIND_ALL("findAll(s: string)", "A list of the matches, which don't overlap."),
  REPLACE(
      "replace(s: string, replacement)",
      "Replaces every match with a text, or with the string that a function returns for the match."),
  SPLIT(
      "split(s: string)", "The pieces between the matches, and each match's groups between them.");

  private final String signature;
  private final String description;

  RegexMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("regex", signature, description);
  }
}
