package dev.trufflelox.syntax.catalogue;

/** The members of strings. */
public enum StringMember implements CatalogueEntry {
  LENGTH("length", "The number of code points."),
  SLICE(
      "slice(from: number, [to: number])", "The part from index from to before to, or to the end."),
  TAKE("take(n: number)", "The first n code points, or all if there are fewer."),
  DROP("drop(n: number)", "The part after the first n code points."),
  INDEX_OF(
      "indexOf(s: string, [from: number])",
      "The first index at which s starts, not before from, or -1."),
  LAST_INDEX_OF("lastIndexOf(s: string)", "The last index at which s starts, or -1."),
  CONTAINS("contains(s: string)", "Whether s is a part of the string."),
  STARTS_WITH("startsWith(s: string)", "Whether the string starts with s."),
  ENDS_WITH("endsWith(s: string)", "Whether the string ends with s."),
  SPLIT(
      "split([separator: string])",
      "A list of the parts between separators, or between runs of white space."),
  LINES("lines()", "A list of the lines, without their LF or CRLF."),
  REPLACE("replace(a: string, b: string)", "The string with b in place of every a."),
  TRIM("trim()", "The string without white space at its ends."),
  PAD_START(
      "padStart(n: number, [fill: string])",
      "The string brought to length n by fill or spaces in front."),
  PAD_END(
      "padEnd(n: number, [fill: string])",
      "The string brought to length n by fill or spaces behind."),
  UPPER("upper()", "The string in upper case."),
  LOWER("lower()", "The string in lower case."),
  REPEAT("repeat(n: number)", "The string n times over."),
  COMPARE("compare(s: string)", "-1, 0 or 1: before, equal to or after s.");

  private final String signature;
  private final String description;

  StringMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("string", signature, description);
  }
}
