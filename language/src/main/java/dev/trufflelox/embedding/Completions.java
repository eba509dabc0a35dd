package dev.trufflelox.embedding;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.errors.ReadOnlyRecord;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Library;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two bindings for a REPL's help and completion. They can be read, but are not listed. */
final class Completions {
  private Completions() {}

  static @Nullable Object binding(String name) {
    return switch (name) {
      case "__library__" -> describe(Language.get(null).library());
      case "__members__" -> new MemberNames();
      default -> null;
    };
  }

  private static ReadOnlyArray describe(Library library) {
    List<ReadOnlyRecord> entries = new ArrayList<>();
    for (Symbol name : sorted(library.globalNames())) {
      entries.add(
          library.global(name) instanceof Builtin builtin
              ? describe("global", builtin)
              : describe("global", name.text(), name + "(message)", "Makes an error, for throw."));
    }
    for (Type owner : List.of(LoxList.TYPE, LoxMap.TYPE, LoxString.TYPE)) {
      Map<Symbol, ? extends LoxCallable> members = library.members(owner);
      for (Symbol name : sorted(members.keySet())) {
        entries.add(
            describe(owner.toString(), (Builtin) Objects.requireNonNull(members.get(name))));
      }
    }
    return new ReadOnlyArray(entries.toArray());
  }

  private static List<Symbol> sorted(Collection<Symbol> names) {
    return names.stream().sorted(Comparator.comparing(Symbol::text)).toList();
  }

  private static ReadOnlyRecord describe(String owner, Builtin builtin) {
    return describe(
        owner,
        builtin.name(),
        builtin.declaration().signature(),
        builtin.declaration().description());
  }

  private static ReadOnlyRecord describe(
      String owner, String name, String signature, String description) {
    return new ReadOnlyRecord()
        .with("owner", owner)
        .with("name", name)
        .with("signature", signature)
        .with("description", description);
  }

  /** A function from a value to all that may follow a dot after it, methods included. */
  @ExportLibrary(InteropLibrary.class)
  static final class MemberNames implements TruffleObject {
    @ExportMessage
    boolean isExecutable() {
      return true;
    }

    @ExportMessage
    @TruffleBoundary
    Object execute(Object[] arguments) throws ArityException, UnsupportedMessageException {
      if (arguments.length != 1) {
        throw ArityException.create(1, 1, arguments.length);
      }
      Object value = ToLoxNode.getUncached().execute(arguments[0]);
      if (value instanceof LoxObject own) {
        return ReadOnlyArray.ofNames(Members.names(own, true));
      }
      InteropLibrary interop = InteropLibrary.getUncached(value);
      return interop.hasMembers(value)
          ? interop.getMembers(value)
          : new ReadOnlyArray(new Object[0]);
    }
  }
}
