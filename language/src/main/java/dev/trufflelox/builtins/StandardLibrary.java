package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.Library;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.OrderedSwissMap;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds builtins by name. A group's classes are loaded when a program first names one of them, so
 * that start-up does not pay for the library.
 */
public final class StandardLibrary implements Library {
  private final LoxLanguage language;
  private final Map<Type, Map<Symbol, Builtin>> members = new EnumMap<>(Type.class);
  private @Nullable LoxClass errorClass;

  public StandardLibrary(LoxLanguage language) {
    this.language = language;
  }

  /** Every declaration, in the order of the manual. */
  public static List<Builtin> declarations() {
    return Stream.of(
            ListBuiltins.ALL,
            MapBuiltins.ALL,
            StringBuiltins.ALL,
            ValueBuiltins.ALL,
            FieldBuiltins.ALL,
            NumberBuiltins.ALL,
            SystemBuiltins.ALL,
            HostBuiltins.ALL)
        .flatMap(List::stream)
        .toList();
  }

  private static List<Builtin> groupOfGlobal(String name) {
    return switch (name) {
      case "List" -> ListBuiltins.ALL;
      case "str", "num", "type", "isInstance", "classOf", "fixed", "chr", "ord", "assert" ->
          ValueBuiltins.ALL;
      case "getField", "setField", "hasField", "deleteField", "fields" -> FieldBuiltins.ALL;
      case "sqrt", "floor", "ceil", "round", "abs", "min", "max", "pow" -> NumberBuiltins.ALL;
      case "exp", "log", "sin", "cos", "tan", "atan2", "random", "seedRandom" -> NumberBuiltins.ALL;
      case "clock", "args", "exit", "write", "print_error" -> SystemBuiltins.ALL;
      case "readLine", "getc", "readFile", "writeFile" -> SystemBuiltins.ALL;
      case "javaType" -> HostBuiltins.ALL;
      default -> List.of();
    };
  }

  private static List<Builtin> groupOfMembers(Type owner) {
    return switch (owner) {
      case LIST -> ListBuiltins.ALL;
      case MAP -> MapBuiltins.ALL;
      case STRING -> StringBuiltins.ALL;
      default -> List.of();
    };
  }

  @Override
  public @Nullable LoxObject global(Symbol name) {
    String text = name.text();
    if (!isVisible(text)) {
      return null;
    }
    for (Builtin builtin : groupOfGlobal(text)) {
      if (builtin.name().equals(text)) {
        return builtin;
      }
    }
    return text.equals(ErrorClass.NAME) ? errorClass() : null;
  }

  @Override
  public Collection<Symbol> globalNames() {
    Stream<String> functions =
        declarations().stream().filter(builtin -> !builtin.isMember()).map(Builtin::name);
    return Stream.concat(functions, Stream.of(ErrorClass.NAME))
        .filter(this::isVisible)
        .map(language::intern)
        .toList();
  }

  private boolean isVisible(String name) {
    return !language.isStrict() || name.equals("clock");
  }

  @Override
  public synchronized Map<Symbol, Builtin> members(Type owner) {
    if (language.isStrict()) {
      return Map.of();
    }
    Map<Symbol, Builtin> table = members.get(owner);
    if (table == null) {
      table = new OrderedSwissMap<>();
      for (Builtin builtin : groupOfMembers(owner)) {
        if (builtin.isMember()) {
          table.put(language.intern(builtin.name()), builtin);
        }
      }
      members.put(owner, table);
    }
    return table;
  }

  @Override
  @TruffleBoundary
  public synchronized LoxClass errorClass() {
    if (errorClass == null) {
      errorClass = ErrorClass.create(language);
    }
    return errorClass;
  }
}
