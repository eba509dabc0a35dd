package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.variables.Globals;
import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Declaration;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What may have been meant by a variable that does not exist. */
final class VariableHints {
  private static final Pattern ARGUMENT_START =
      Pattern.compile("(\\b(?!if\\b|while\\b|for\\b|print\\b|return\\b)\\w+\\(|,)\\s*\\z");

  private VariableHints() {}

  static @Nullable String forRead(String name, Node location, Globals globals) {
    String member = asMemberOfClass(name, location);
    if (member != null) {
      return member;
    }
    String word = inBookLox(name);
    if (word != null) {
      return word;
    }
    String library = Language.get(location).isStrict() ? asLeftOut(name) : asLibrary(name, globals);
    return library != null ? library : asMisspelt(name, location, globals);
  }

  static String forAssignment(String name, Node location, Globals globals) {
    if (standsAsArgument(location)) {
      return "Lox has no named arguments. Pass the value alone, in its place.";
    }
    String member = asMemberOfClass(name, location);
    String meant = member != null ? member : asMisspelt(name, location, globals);
    String declare = "Declare a new variable with 'var " + name + " = ...;'";
    if (meant != null) {
      return member != null ? meant : meant + " " + declare + ".";
    }
    return classAround(location) == null
        ? declare + "."
        : declare + ", or set a field with 'this." + name + " = ...;'.";
  }

  private static boolean standsAsArgument(Node assignment) {
    SourceSection section = assignment.getEncapsulatingSourceSection();
    CharSequence line = section.getSource().getCharacters(section.getStartLine());
    return ARGUMENT_START.matcher(line.subSequence(0, section.getStartColumn() - 1)).find();
  }

  private static @Nullable String asMemberOfClass(String name, Node location) {
    ClassDeclaration owner = classAround(location);
    Symbol symbol = Language.get(location).intern(name);
    if (owner != null && owner.instancesHave(symbol)) {
      return Suggestions.didYouMean("this." + name);
    }
    return owner != null && owner.hasStatic(symbol)
        ? Suggestions.didYouMean(owner.name() + "." + name)
        : null;
  }

  private static @Nullable String asMisspelt(String name, Node location, Globals globals) {
    List<Object> candidates = new ArrayList<>(globals.names());
    candidates.addAll(List.of("true", "false", "nil"));
    if (location.getRootNode().getFrameDescriptor().getInfo() instanceof LocalNames locals) {
      candidates.addAll(locals.visibleAt(location));
    }
    return Suggestions.closest(name, candidates);
  }

  private static @Nullable ClassDeclaration classAround(Node location) {
    return location.getRootNode().getFrameDescriptor().getInfo() instanceof LocalNames locals
        ? locals.classAround(location)
        : null;
  }

  /** Words of other languages whose counterpart strict mode has too. */
  private static @Nullable String inBookLox(String name) {
    return switch (name) {
      case "null", "None", "undefined", "NULL", "Null", "none" -> "Lox calls it 'nil'.";
      case "True", "TRUE" -> "Lox spells it 'true'.";
      case "False", "FALSE" -> "Lox spells it 'false'.";
      case "self", "cls" -> "Lox calls it 'this', and a method has no parameter for it.";
      case "console", "println", "printf", "puts", "echo", "alert", "System" ->
          "Write 'print value;'.";
      case "not" -> "Lox writes it '!'.";
      case "elif", "elsif", "elseif" -> "Write 'else if'.";
      case "pass" -> "Leave the block empty: '{}'.";
      case "time", "Date", "performance" -> "clock() gives the time in seconds.";
      default -> null;
    };
  }

  private static @Nullable String asLeftOut(String name) {
    return Catalogue.global(name) == null ? null : "Strict mode has no library but clock().";
  }

  private static @Nullable String asLibrary(String name, Globals globals) {
    String known = inLibrary(name);
    if (known != null) {
      return known;
    }
    String imported = asMemberOfImport(name, globals);
    return imported != null ? imported : asBuiltinMember(name);
  }

  private static @Nullable String inLibrary(String name) {
    return switch (name) {
      case "len" -> "Write x.length.";
      case "int", "parseInt", "trunc" ->
          "num(s) reads a number from a string, and floor(n) rounds one down.";
      case "float", "parseFloat", "Number" -> "num(s) reads a number from a string.";
      case "String", "string", "toString", "tostring" -> "str(v) gives a value's text.";
      case "bool", "Boolean" -> "Write !!v. Only false and nil count as false.";
      case "format", "sprintf" ->
          "Put values into a string with '${v}', and round them with fixed(n, decimals).";
      case "Math", "math" ->
          "Its functions are global: floor(x), sqrt(x), max(a, b), random(), PI.";
      case "Infinity", "inf" -> "Lox spells it 'INFINITY'.";
      case "NaN", "isNaN" -> "NaN is 0 / 0, and the only value for which x != x.";
      case "list", "Array" -> "Write [] for a new list, List(xs) for a copy, or List(n, fill).";
      case "dict", "Map", "Object", "HashMap", "defaultdict", "Counter" ->
          "A map is written [:] or [\"a\": 1]. It has keys(), entries() and get(k, fallback).";
      case "tuple" -> "A tuple is written (a, b).";
      case "heapq", "PriorityQueue" -> "Heap() has push(v), pop() and peek().";
      case "deque" -> "A list is quick at both ends: xs.insert(0, v), xs.removeAt(0).";
      case "sorted" ->
          "xs.sort() and xs.sortBy(key) sort in place. Sort xs.copy() to keep the order of xs.";
      case "reversed" ->
          "xs.reverse() reverses in place. Reverse xs.copy() to keep the order of xs.";
      case "enumerate", "zip" -> "Loop over the indexes: for (var i in range(xs.length)).";
      case "typeof" -> "type(v) names a value's type.";
      case "getattr", "setattr", "hasattr" ->
          "Use getField(o, name), setField(o, name, v) and hasField(o, name).";
      case "input", "prompt" -> "readLine() reads a line of input, and write(v) shows a prompt.";
      case "Exception",
          "ValueError",
          "TypeError",
          "KeyError",
          "IndexError",
          "RuntimeError",
          "RangeError" ->
          "Lox has one class of errors, Error. Declare others as 'class " + name + " < Error {}'.";
      case "sys", "process", "argv" ->
          "args() gives the program's arguments, and exit(code) ends it.";
      case "require" -> "Write 'import \"file.lox\" as name;'.";
      case "json", "JSON" -> importing("json");
      case "csv" -> importing("csv");
      case "regex", "re", "RegExp" -> importing("regex");
      case "files", "fs", "open", "os" -> importing("files");
      case "system", "sleep", "setTimeout" -> importing("system");
      default -> null;
    };
  }

  private static String importing(String module) {
    return "Use the standard module: import \"lox:" + module + "\" as " + module + ";";
  }

  private static @Nullable String asMemberOfImport(String name, Globals globals) {
    Symbol symbol = Language.get(null).intern(name);
    for (Symbol declared : globals.declaredNames()) {
      if (globals.cell(declared).get() instanceof LoxObject value
          && value.type().name().equals("module")
          && Members.find(value, symbol) != null) {
        return Suggestions.didYouMean(declared + "." + name);
      }
    }
    return null;
  }

  private static @Nullable String asBuiltinMember(String name) {
    for (String owner : List.of("list", "map", "string")) {
      for (CatalogueEntry entry : Catalogue.members(owner)) {
        Declaration member = entry.declaration();
        if (member.name().equals(name)) {
          return "'"
              + name
              + "' is a member of a "
              + owner
              + ": write "
              + owner
              + "."
              + member.signature()
              + ".";
        }
      }
    }
    return null;
  }
}
