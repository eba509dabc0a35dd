package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.trufflelox.interop.ExportedList;
import dev.trufflelox.runtime.LoxContext;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gets a list to an overload that takes a {@code Collection} or an {@code Iterable}. Truffle can
 * convert a list to those, but when it chooses among overloads it counts them as interfaces like
 * any other, which need a value with members. An {@link ExportedList} has none.
 */
final class CollectionOverloads {
  private static final String CONSTRUCTOR = "<init>";

  private static final ClassValue<Map<String, List<Overload>>> BY_NAME =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Overload>> computeValue(Class<?> type) {
          return Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
              .map(Overload::of)
              .collect(Collectors.groupingBy(Overload::name));
        }
      };

  private CollectionOverloads() {}

  private record Overload(String name, List<Class<?>> parameters, boolean isVarArgs) {
    static Overload of(Executable code) {
      String name = code instanceof Method ? code.getName() : CONSTRUCTOR;
      return new Overload(name, List.of(code.getParameterTypes()), code.isVarArgs());
    }

    /** The type of one of so many arguments, or null if it doesn't take that many. */
    @Nullable Class<?> typeOf(int index, int count) {
      int last = parameters.size() - 1;
      if (isVarArgs ? count < last : count != parameters.size()) {
        return null;
      }
      return isVarArgs && index >= last
          ? parameters.get(last).getComponentType()
          : parameters.get(index);
    }

    boolean takesCollection(int index, int count) {
      Class<?> type = typeOf(index, count);
      return type == Collection.class || type == Iterable.class;
    }

    /** Truffle knows each overload as a member of this name, too. */
    String signature() {
      return parameters.stream()
          .map(Class::getTypeName)
          .collect(Collectors.joining(",", name + "(", ")"));
    }
  }

  /** Shows the members of each list that needs them to reach its overload. */
  @TruffleBoundary
  static void prepare(Object target, @Nullable String method, Object[] passed) {
    List<Overload> overloads = overloads(target, method);
    for (int i = 0; i < passed.length; i++) {
      if (passed[i] instanceof ExportedList list && needsMembers(overloads, i, passed.length)) {
        list.showMembers();
      }
    }
  }

  private static boolean needsMembers(List<Overload> overloads, int index, int count) {
    boolean takesCollection = false;
    for (Overload overload : overloads) {
      Class<?> type = overload.typeOf(index, count);
      if (type == List.class || type == Map.class) {
        return false;
      }
      takesCollection |= overload.takesCollection(index, count);
    }
    return takesCollection;
  }

  /** After Truffle's own choice has failed, names each such overload outright. */
  @TruffleBoundary
  static Object retry(
      Object target, @Nullable String method, Object[] passed, UnsupportedTypeException refusal)
      throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    int[] lists =
        IntStream.range(0, passed.length).filter(i -> passed[i] instanceof ExportedList).toArray();
    if (lists.length > 0 && LoxContext.get(null).env().isHostFunction(target)) {
      // A method that was read as a value doesn't tell its class. Members are all that can help.
      Arrays.stream(lists).forEach(i -> ((ExportedList) passed[i]).showMembers());
      return interop.execute(target, passed);
    }
    UnsupportedTypeException lastRefusal = refusal;
    for (Overload overload : overloads(target, method)) {
      if (Arrays.stream(lists).anyMatch(i -> overload.takesCollection(i, passed.length))
          && interop.isMemberInvocable(target, overload.signature())) {
        try {
          return interop.invokeMember(target, overload.signature(), passed);
        } catch (UnsupportedTypeException e) {
          lastRefusal = e;
        }
      }
    }
    throw lastRefusal;
  }

  /** Without a method, those of the target's constructor. */
  private static List<Overload> overloads(Object target, @Nullable String method) {
    Env env = LoxContext.get(null).env();
    if (!env.isHostObject(target)) {
      return List.of();
    }
    Object host = env.asHostObject(target);
    boolean constructs = method == null || method.equals(ForeignMembers.NEW.name());
    Class<?> type =
        host instanceof Class<?> named && (constructs || env.isHostSymbol(target))
            ? named
            : host.getClass();
    return BY_NAME.get(type).getOrDefault(constructs ? CONSTRUCTOR : method, List.of());
  }
}
