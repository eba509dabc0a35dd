package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.LoxContext;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the overloads of a Java method or constructor ask of each argument of a call. */
final class JavaParameters {
  private final List<Overload> overloads;

  @CompilationFinal(dimensions = 1)
  private final boolean[] needsMembers;

  @CompilationFinal(dimensions = 1)
  private final boolean[] isElement;

  private JavaParameters(Class<?> type, String name, int count) {
    overloads = Overload.allOf(type, name);
    needsMembers = new boolean[count];
    isElement = new boolean[count];
    boolean holdsElements =
        !name.equals(Overload.CONSTRUCTOR)
            && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type));
    for (int i = 0; i < count; i++) {
      needsMembers[i] = CollectionOverloads.needsMembers(overloads, i, count);
      isElement[i] = holdsElements && ElementArguments.isErased(overloads, i, count);
    }
  }

  List<Overload> overloads() {
    return overloads;
  }

  /** See {@link CollectionOverloads}. */
  boolean needsMembers(int index) {
    return needsMembers[index];
  }

  /** See {@link ElementArguments}. */
  boolean isElement(int index) {
    return isElement[index];
  }

  /** An inline cache, so that a call site uses reflection only once for each class. */
  @GenerateInline(false)
  @GenerateUncached
  abstract static class FindNode extends Node {
    /** Without a method, those of the constructor. Null unless the target is a Java object. */
    final @Nullable JavaParameters find(
        Object target, ForeignMembers.@Nullable Method method, int count) {
      Env env = LoxContext.get(this).env();
      if (!env.isHostObject(target)) {
        return null;
      }
      Object host = env.asHostObject(target);
      String name =
          method == null || method == ForeignMembers.NEW ? Overload.CONSTRUCTOR : method.name();
      boolean isStatic = name.equals(Overload.CONSTRUCTOR) || env.isHostSymbol(target);
      return execute(
          host instanceof Class<?> type && isStatic ? type : host.getClass(), name, count);
    }

    abstract JavaParameters execute(Class<?> type, String name, int count);

    @Specialization(
        guards = {"type == knownType", "name.equals(knownName)", "count == knownCount"},
        limit = "3")
    static JavaParameters doKnown(
        Class<?> type,
        String name,
        int count,
        @Cached("type") Class<?> knownType,
        @Cached("name") String knownName,
        @Cached("count") int knownCount,
        @Cached("doAny(type, name, count)") JavaParameters parameters) {
      return parameters;
    }

    @Specialization(replaces = "doKnown")
    @TruffleBoundary
    @NeverDefault
    static JavaParameters doAny(Class<?> type, String name, int count) {
      return new JavaParameters(type, name, count);
    }
  }
}
