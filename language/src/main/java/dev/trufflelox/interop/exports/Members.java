package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.interop.ReadOnlyArray;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxModule;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.tables.OrderedSwissSet;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The members that the outside sees. Fields and a module's globals are listed. Methods, the
 * library's too, are internal: they work but are not listed, so an instance reads as plain data.
 */
final class Members {
  private Members() {}

  /** Looks a name up. A method comes back unbound, and a missing member as null. */
  @GenerateInline(false)
  @GenerateUncached
  @ImportStatic(Members.class)
  abstract static class FindNode extends Node {
    abstract @Nullable Object execute(LoxObject value, String name);

    @Specialization(guards = "name.equals(known)", limit = "5")
    static @Nullable Object doKnownName(
        LoxObject value,
        String name,
        @Cached("name") String known,
        @Cached("intern(name)") Symbol symbol) {
      return find(value, symbol);
    }

    @Specialization(replaces = "doKnownName")
    static @Nullable Object doAnyName(LoxObject value, String name) {
      return find(value, name);
    }
  }

  @NeverDefault
  static Symbol intern(String name) {
    return LoxLanguage.get(null).intern(name);
  }

  static @Nullable Object find(LoxObject value, String name) {
    return find(value, intern(name));
  }

  @TruffleBoundary
  private static @Nullable Object find(LoxObject value, Symbol name) {
    if (value instanceof LoxInstance instance) {
      return Fields.member(instance, name);
    }
    if (value instanceof LoxModule module) {
      Global global = module.globals().findDeclared(name);
      return global == null ? null : global.get();
    }
    return libraryMembers(value).get(name);
  }

  @TruffleBoundary
  static ReadOnlyArray names(LoxObject value, boolean includeMethods) {
    Set<Symbol> names = new OrderedSwissSet<>();
    Collection<Symbol> methods = libraryMembers(value).keySet();
    if (value instanceof LoxInstance instance) {
      names.addAll(Fields.names(instance));
      methods = instance.loxClass().layout().methodNames();
    } else if (value instanceof LoxModule module) {
      names.addAll(module.globals().declaredNames());
    }
    if (includeMethods) {
      names.addAll(methods.stream().sorted(Comparator.comparing(Symbol::text)).toList());
    }
    return ReadOnlyArray.ofNames(names);
  }

  private static Map<Symbol, Builtin> libraryMembers(LoxObject value) {
    return LoxLanguage.get(null).library().members(Type.of(value));
  }

  static boolean isProperty(Object member) {
    return member instanceof Builtin builtin && builtin.isProperty();
  }
}
