package dev.trufflelox.runtime.errors;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How Lox says what Python, JavaScript and Java do with a member of some name. */
final class Idioms {
  private Idioms() {}

  /** The names that do the same job. Which one applies depends on the members that a value has. */
  static List<String> synonymsOf(String name) {
    return switch (name) {
      case "size", "len" -> List.of("length");
      case "append", "add", "push", "offer", "enqueue", "heappush" -> List.of("push", "add");
      case "poll", "dequeue", "heappop" -> List.of("pop");
      case "top" -> List.of("peek", "last");
      case "includes", "contains", "has", "containsKey", "has_key", "hasOwnProperty" ->
          List.of("contains", "has");
      case "delete", "discard", "del" -> List.of("remove");
      case "index", "find" -> List.of("indexOf");
      case "rfind", "rindex" -> List.of("lastIndexOf");
      case "substring", "substr", "subList" -> List.of("slice");
      case "toUpperCase", "toUpper" -> List.of("upper");
      case "toLowerCase", "toLower", "casefold" -> List.of("lower");
      case "strip" -> List.of("trim");
      case "replaceAll", "sub" -> List.of("replace");
      case "splitlines" -> List.of("lines");
      case "rjust", "zfill" -> List.of("padStart");
      case "ljust" -> List.of("padEnd");
      case "localeCompare", "compareTo" -> List.of("compare");
      case "items", "entrySet" -> List.of("entries");
      case "keySet" -> List.of("keys");
      case "getOrDefault" -> List.of("get");
      case "addAll" -> List.of("extend");
      case "clone" -> List.of("copy");
      case "some" -> List.of("any");
      case "every" -> List.of("all");
      case "sorted", "toSorted" -> List.of("sort");
      case "reversed", "toReversed" -> List.of("reverse");
      case "search", "match", "exec" -> List.of("find");
      case "matchAll", "finditer" -> List.of("findAll");
      case "loads", "load" -> List.of("parse");
      case "dumps", "dump" -> List.of("stringify");
      case "reader" -> List.of("parse");
      case "DictReader" -> List.of("records");
      case "readFile", "readFileSync" -> List.of("read");
      case "writeFile", "writeFileSync" -> List.of("write");
      case "readlines" -> List.of("lines");
      case "listdir", "readdir" -> List.of("list");
      case "mkdir", "makedirs" -> List.of("makeFolder");
      case "getenv", "environ" -> List.of("env");
      default -> List.of();
    };
  }

  /** For a member that has no counterpart on the type, which is named as {@code type(v)} does. */
  static @Nullable String on(String type, String name) {
    return switch (type) {
      case "number" -> onNumber(name);
      case "string" -> onString(name);
      case "list" -> onList(name);
      case "map" -> onMap(name);
      case "function" -> CallHints.NOT_CALLED;
      case "set", "tuple", "range", "heap" -> onCollection(name);
      default -> null;
    };
  }

  private static @Nullable String onNumber(String name) {
    return switch (name) {
      case "toFixed", "toPrecision" -> "Use fixed(n, decimals).";
      case "is_integer", "isInteger" -> "Write n == floor(n).";
      case "times" -> "Write for (var i in range(n)).";
      case "length" -> "str(n).length counts its characters.";
      default -> null;
    };
  }

  private static @Nullable String onString(String name) {
    return switch (name) {
      case "charAt", "at" -> "Write s[i].";
      case "charCodeAt", "codePointAt" -> "Write ord(s[i]).";
      case "join" -> "The list has it: xs.join(separator).";
      case "concat", "append", "push" -> "Join strings with +.";
      case "format" -> "Put values into a string with '${v}', in single quotes.";
      case "count" -> "Write s.split(part).length - 1.";
      case "lstrip", "rstrip", "trimStart", "trimEnd" -> "trim() strips both ends.";
      case "capitalize", "title" -> "Write s.take(1).upper() + s.drop(1).";
      case "isdigit", "isnumeric" -> "num(s) is nil unless s is a number.";
      case "isalpha", "isalnum", "isspace", "match", "matchAll" ->
          "Use a pattern, from the module \"lox:regex\".";
      case "reverse", "sort", "map", "filter" -> "List(s) is a list of its characters.";
      default -> onCollection(name);
    };
  }

  private static @Nullable String onList(String name) {
    return switch (name) {
      case "get", "at" -> "Write xs[i].";
      case "set" -> "Write xs[i] = v.";
      case "shift", "popleft" -> "Write xs.removeAt(0).";
      case "unshift", "appendleft" -> "Write xs.insert(0, v).";
      case "remove" -> "Write xs.removeAt(xs.indexOf(v)).";
      case "splice" -> "Use removeAt(i) and insert(i, v).";
      case "concat" -> "xs + ys is a new list.";
      case "count" -> "xs.length counts all, and xs.filter(f).length some.";
      case "fill" -> "List(n, fill) makes a filled list.";
      case "findIndex" -> "Use find(f) or indexOf(v).";
      case "flat", "flatMap" -> "Loop over it, and extend(part) a new list.";
      default -> onCollection(name);
    };
  }

  private static @Nullable String onMap(String name) {
    return switch (name) {
      case "set", "put" -> "Write m[k] = v.";
      case "setdefault" -> "Write m[k] = m.get(k, fallback).";
      case "pop" -> "Use remove(k).";
      case "update", "putAll" -> "Write for (var k in other) m[k] = other[k];";
      case "forEach" -> "Write for (var (k, v) in m.entries()).";
      case "map", "filter", "sort" -> "m.entries() is a list of its keys and values.";
      default -> onCollection(name);
    };
  }

  private static @Nullable String onCollection(String name) {
    return switch (name) {
      case "forEach", "each" -> "Write for (var x in xs).";
      case "isEmpty", "empty" -> "Write xs.length == 0.";
      case "map", "filter", "reduce", "sort", "join", "sum", "toList", "values" ->
          "List(xs) makes a list of it.";
      default -> null;
    };
  }
}
