package dev.trufflelox.syntax.catalogue;

/** The members of lists. */
public enum ListMember implements CatalogueEntry {
  LENGTH("length", "The number of elements."),
  PUSH("push(v)", "Adds v at the end."),
  POP("pop()", "Removes the last element and returns it."),
  FIRST("first()", "The first element."),
  LAST("last()", "The last element."),
  INSERT("insert(i: number, v)", "Puts v at index i, and moves the rest up."),
  REMOVE_AT("removeAt(i: number)", "Removes the element at i and returns it."),
  EXTEND("extend(xs)", "Adds each element of xs at the end."),
  CLEAR("clear()", "Removes every element."),
  INDEX_OF("indexOf(v)", "The first index of v, or -1."),
  CONTAINS("contains(v)", "Whether an element equals v."),
  SLICE(
      "slice(from: number, [to: number])",
      "A new list, from index from to before to, or to the end."),
  TAKE("take(n: number)", "A new list of the first n elements, or all if there are fewer."),
  DROP("drop(n: number)", "A new list of the elements after the first n."),
  COPY("copy()", "A new list of the same elements."),
  JOIN("join(separator: string)", "The elements as one string, each as by str."),
  REVERSE("reverse()", "Reverses the list in place and returns it."),
  SORT("sort([compare])", "Sorts the list in place and returns it."),
  SORT_BY("sortBy(key)", "Sorts the list in place by key(x), and returns it."),
  MAP("map(f)", "A new list of f(x) for each element x."),
  FILTER("filter(f)", "A new list of each x for which f(x) is true."),
  REDUCE("reduce(f, start)", "Folds from the left with f(total, x)."),
  FIND("find(f)", "The first x for which f(x) is true, or nil."),
  ANY("any(f)", "Whether f(x) is true for some element."),
  ALL("all(f)", "Whether f(x) is true for every element."),
  SUM("sum()", "The total of a list of numbers."),
  MIN("min()", "The least element."),
  MAX("max()", "The greatest element.");

  private final String signature;
  private final String description;

  ListMember(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.member("list", signature, description);
  }
}
