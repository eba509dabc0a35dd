package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Locations;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Type;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Lox way to do what an operator or an index has refused. */
public final class OperandHints {
  private static final Pattern NUMERAL = Pattern.compile("\\s*-?\\d+(\\.\\d+)?\\s*");

  private OperandHints() {}

  static @Nullable String forAddition(Object left, Object right, Node location) {
    boolean hasText = left instanceof LoxString || right instanceof LoxString;
    if (Language.get(location).isStrict()) {
      return hasText ? "'+' converts nothing. Give each value a 'print' of its own." : null;
    }
    if (hasText) {
      return "'+' converts nothing. Write \"text\" + str(v), or 'text ${v}' in single quotes."
          + (isNumeral(left) || isNumeral(right) ? " num(s) reads a number." : "");
    }
    if (left instanceof LoxList) {
      return "'+' joins two lists. Use xs.push(v) to add one element.";
    }
    return forAnyOperator(left, right);
  }

  static @Nullable String forNumbers(Object left, Object right, Node location) {
    if (Language.get(location).isStrict()) {
      return null;
    }
    if (isNumeral(left) || isNumeral(right)) {
      return "A string is no number, whatever it holds. num(s) converts it.";
    }
    String code = Locations.codeAt(location);
    if (left instanceof LoxString format && format.text().contains("%") && code.contains("%")) {
      return "Put values into a string with '${v}', in single quotes.";
    }
    if (code.contains("*") && (left instanceof LoxString || right instanceof LoxString)) {
      return "s.repeat(n) repeats a string.";
    }
    if (code.contains("*") && (left instanceof LoxList || right instanceof LoxList)) {
      return "List(n, fill) makes a list of n copies of a value.";
    }
    if (left instanceof Boolean && (code.contains("<") || code.contains(">"))) {
      return "Comparisons don't chain. Write a < b and b < c.";
    }
    return switch (Type.of(left).name()) {
      case "set" -> "A set has union(s), intersection(s) and difference(s).";
      case "tuple" ->
          "Of the operators, a tuple has == and !=. min, max, sort and Heap order tuples.";
      default -> forAnyOperator(left, right);
    };
  }

  private static @Nullable String forAnyOperator(Object left, Object right) {
    if (left == Nil.NIL || right == Nil.NIL) {
      return "A missing key of a map gives nil, as does a function with no 'return'."
          + " m.get(k, 0) gives a fallback.";
    }
    if (Type.of(left) == LoxCallable.FUNCTION || Type.of(right) == LoxCallable.FUNCTION) {
      return CallHints.NOT_CALLED;
    }
    return null;
  }

  private static boolean isNumeral(Object value) {
    return value instanceof LoxString string && NUMERAL.matcher(string.text()).matches();
  }

  static @Nullable String forIndexOutOfRange(double index, long length) {
    if (length == 0) {
      return "It is empty. A list grows by push(v), and List(n, fill) makes one of a given length.";
    }
    if (index < 0) {
      return "An index never counts from the end. Write xs[xs.length - "
          + Numbers.format(-index)
          + "].";
    }
    return index == length ? "Indexes start at 0, so the last is " + (length - 1) + "." : null;
  }

  /** For a builtin's argument that is no integer in its range. */
  public static @Nullable String forPosition(String builtin, Object value) {
    if (!(value instanceof Double number)
        || !Set.of("slice", "insert", "removeAt").contains(builtin)) {
      return null;
    }
    if (number < 0) {
      return "An index never counts from the end. Write xs.length - "
          + Numbers.format(-number)
          + ".";
    }
    if (number != Math.rint(number)) {
      return forIndexOfWrongType(number);
    }
    return builtin.equals("slice") ? "take(n) and drop(n) stop at the end." : null;
  }

  static @Nullable String forIndexOfWrongType(Object index) {
    if (index instanceof Double) {
      return "'/' does not round. floor(n) does.";
    }
    if (isNumeral(index)) {
      return "num(s) converts a string to a number.";
    }
    return index instanceof LoxString ? "Only a map has keys. An empty one is written [:]." : null;
  }

  static String forNotIndexable(Object receiver) {
    return switch (Type.of(receiver).name()) {
      case "instance" -> "getField(o, name) and setField(o, name, v) reach a field by its name.";
      case "set" -> "Use has(v), or make a list of it with List(s).";
      case "heap" -> "peek() gives the least element.";
      case "match" -> "A match has text, and groups[0] is its first group.";
      case "range" -> "List(r) makes a list of it.";
      case "function" -> CallHints.NOT_CALLED;
      case "nil" -> "A missing key of a map gives nil. Check with has(k), or use get(k, fallback).";
      default -> "Tuples can be indexed too.";
    };
  }

  static String forNotIterable(Object value) {
    return switch (Type.of(value).name()) {
      case "number" -> "To count, write for (var i in range(n)).";
      case "function" -> CallHints.NOT_CALLED;
      default -> "Tuples, sets, heaps, ranges and instances with iterator() can be walked too.";
    };
  }
}
