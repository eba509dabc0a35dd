package dev.trufflelox.tests.robustness;

import java.util.List;

/**
 * The additions' operators and builtins, as templates. {@code <NUMBER>} is a hole for an expression
 * of that {@link Type}, and {@code <KEY>} for a key. {@code whole} and {@code small} are in the
 * prelude, and keep most calls from failing.
 */
final class Forms {
  private static final List<String> NUMBERS =
      List.of(
          "<INSTANCE>.g",
          "<TUPLE>[0]",
          "(<TUPLE>.length + <SET>.length + <HEAP>.length)",
          "(0xFF - 0b11 * 1_000)",
          "bitAnd(whole(<NUMBER>), whole(<NUMBER>))",
          "bitOr(whole(<NUMBER>), whole(<NUMBER>))",
          "bitXor(whole(<NUMBER>), bitNot(whole(<NUMBER>)))",
          "shiftLeft(whole(<NUMBER>), round)",
          "shiftRight(whole(<NUMBER>), round * 7)",
          "mul32(whole(<NUMBER>), 0x811c9dc5)",
          "[<NUMBER>, <NUMBER>].sum()",
          "[whole(<NUMBER>), whole(<NUMBER>), PI].min()",
          "[(whole(<NUMBER>), 1), (round, 2)].max()[1]",
          "<STRING>.lastIndexOf(<STRING>)");

  private static final List<String> STRINGS =
      List.of(
          "'${<INSTANCE>}'.take(20)",
          "repr(<TUPLE>).take(20)",
          "<STRING>.drop(small(<NUMBER>))",
          "<STRING>.padStart(small(<NUMBER>), \"é\")",
          "<STRING>.padEnd(round).split().join(\"_\")");

  private static final List<String> BOOLEANS =
      List.of(
          "(<STRING> < <STRING>)",
          "(<STRING> >= <STRING>)",
          "(<TUPLE> == <TUPLE>)",
          "<SET>.has(<KEY>)",
          "<SET>.add(<KEY>)",
          "<MAP>.has((round % 2, <STRING>))",
          "<LIST>.any(fun (x) { return x == round; })",
          "<LIST>.all(fun (x, other = nil) { return x != other; })");

  private static final List<String> ANYTHING =
      List.of(
          "<MAP>.get(<KEY>, <ANY>)",
          "<LIST>.first()",
          "<LIST>.last()",
          "<LIST>.find(fun (x) { return x != 1; })",
          "<TUPLE>[round % 2]");

  private static final List<String> INSTANCES =
      List.of("<CLASS>.make(<NUMBER>, <ANY>)", "<CLASS>.make(<NUMBER>)");

  private static final List<String> LISTS =
      List.of(
          "(<LIST> + <LIST>).take(5)",
          "<LIST>.copy()",
          "List(range(small(<NUMBER>), 9, 2))",
          "(List(<INSTANCE>) + [0, 0, 0])",
          "[<NUMBER>, <NUMBER>, 0].sortBy(fun (x) { return (small(x), -whole(x)); })");

  private static final List<String> TUPLES =
      List.of("(<NUMBER>, <ADDABLE>)", "(round, <STRING>)", "(<TUPLE>[0], <NUMBER>)");

  private static final List<String> SETS =
      List.of(
          "Set([<KEY>, <KEY>])",
          "Set(range(small(<NUMBER>)))",
          "<SET>.union(<SET>)",
          "<SET>.intersection(<SET>)",
          "<SET>.difference(<SET>)");

  private static final List<String> HEAPS =
      List.of("Heap()", "Heap(fun (a, b) { return b[0] - a[0]; })");

  static final List<String> STATEMENTS =
      List.of(
          "<HEAP>.push((whole(<NUMBER>), <STRING>));",
          "{ var heap = <HEAP>; heap.push((round, \"\")); if (heap.length > 2) print heap.pop(); }",
          "<SET>.remove(<KEY>);",
          "<MAP>[(round % 3, <STRING>)] = <ANY>;",
          "print <MAP>.copy().entries();",
          "<LIST>.extend(<TUPLE>);",
          "<INSTANCE>.class = <ANY>;",
          "if (round == 10) <INSTANCE>.g = <NUMBER>;",
          "try { print <FUNCTION>(<NUMBER>); } catch (e) { print e; }",
          "try { print <FUNCTION>(<NUMBER>, <ANY>, <NUMBER>); } catch (e) { print e; }",
          "try { var (x, y) = round < 10 ? <TUPLE> : <LIST>; print y; } catch (e) { print e; }",
          "try { print bitAnd(<NUMBER>, <NUMBER>); } catch (e) { print e; }");

  /** Each is short, whatever the body of a loop over it does. */
  static final List<String> ITERABLES =
      List.of(
          "<LIST>.slice(0, 3)",
          "<TUPLE>",
          "<INSTANCE>",
          "range(small(<NUMBER>))",
          "range(round, 0, -4.5)",
          "Set(List(<SET>).take(3))",
          "(round < 10 ? range(2) : <INSTANCE>)");

  /** The same, with elements that unpack into two. */
  static final List<String> PAIRS =
      List.of("<MAP>.entries().take(3)", "[<TUPLE>, [<NUMBER>, <ANY>]]");

  private Forms() {}

  static List<String> of(Type type) {
    return switch (type) {
      case NUMBER, ADDABLE -> NUMBERS;
      case STRING -> STRINGS;
      case BOOLEAN -> BOOLEANS;
      case ANY -> ANYTHING;
      case INSTANCE -> INSTANCES;
      case LIST -> LISTS;
      case TUPLE -> TUPLES;
      case SET -> SETS;
      case HEAP -> HEAPS;
      case FUNCTION, CLASS, MAP -> List.of();
    };
  }
}
