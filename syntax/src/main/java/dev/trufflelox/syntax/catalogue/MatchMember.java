package dev.trufflelox.syntax.catalogue;

/** The members of what a regex finds. */
public enum MatchMember implements ModuleEntry {
  TEXT("text", "The text that matched."),
  START("start", "The index of its first character."),
  END("end", "The index after its last character."),
  GROUPS(
      "groups",
      "A list of the groups' texts, from the first group on. One that took no part is nil."),
  NAMED("named", "A map from the name of each named group to its text, or to nil.");

  private final String signature;
  private final String description;

  MatchMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("match", signature, description);
  }
}
