package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.tables.OrderedSwissSet;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.Comparator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a name after a dot means on a value. This is the slow path, which inline caches remember the
 * answers of: {@code a.name}, {@code a.name()} and the host's {@code getMember} all agree with it.
 */
public final class Members {
  private Members() {}

  /**
   * A method comes back unbound, a getter not yet run, and a missing member as null. Foreign values
   * have none.
   */
  @TruffleBoundary
  public static @Nullable Object find(Object receiver, Symbol name) {
    return receiver instanceof LoxObject object ? object.findMember(name) : null;
  }

  /** The names of the value's data, and then those of its methods in alphabetical order. */
  @TruffleBoundary
  public static Collection<Symbol> names(LoxObject value, boolean includeMethods) {
    Set<Symbol> names = new OrderedSwissSet<>();
    names.addAll(value.fieldNames());
    if (includeMethods) {
      value.methodNames().stream().sorted(Comparator.comparing(Symbol::text)).forEach(names::add);
    }
    return names;
  }

  /** Whether a member comes from its value's class or from the library, and not from the value. */
  public static boolean isMethod(@Nullable Object member) {
    return member instanceof LoxCallable callable && callable.isMethod();
  }

  public static boolean isProperty(Object member) {
    return member instanceof LoxCallable callable && callable.isProperty();
  }

  /** {@link #find} for interop, which names a member by a string. It caches the symbols. */
  @GenerateInline(false)
  @GenerateUncached
  public abstract static class FindNode extends Node {
    public abstract @Nullable Object execute(LoxObject value, String name);

    @Specialization(guards = "name.equals(known)", limit = "5")
    static @Nullable Object doKnownName(
        LoxObject value,
        String name,
        @Cached("name") String known,
        @Cached("intern(name)") Symbol symbol) {
      return findExported(value, symbol);
    }

    @Specialization(replaces = "doKnownName")
    final @Nullable Object doAnyName(LoxObject value, String name) {
      return findExported(value, intern(name));
    }

    @NeverDefault
    final Symbol intern(String name) {
      return Language.get(this).intern(name);
    }

    private static @Nullable Object findExported(LoxObject value, Symbol name) {
      return value.hasMembers() ? find(value, name) : null;
    }
  }
}
