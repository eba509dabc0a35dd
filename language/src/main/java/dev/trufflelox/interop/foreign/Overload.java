package dev.trufflelox.interop.foreign;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of a public Java method or constructor, found by reflection: interop hides them.
 */
record Overload(String name, List<Class<?>> parameters, boolean isVarArgs) {
  static final String CONSTRUCTOR = "<init>";

  private static final ClassValue<Map<String, List<Overload>>> BY_NAME =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Overload>> computeValue(Class<?> type) {
          return Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
              .map(Overload::of)
              .collect(Collectors.groupingBy(Overload::name));
        }
      };

  static List<Overload> allOf(Class<?> type, String name) {
    return BY_NAME.get(type).getOrDefault(name, List.of());
  }

  private static Overload of(Executable code) {
    String name = code instanceof Method ? code.getName() : CONSTRUCTOR;
    return new Overload(name, List.of(code.getParameterTypes()), code.isVarArgs());
  }

  /**
   * The type of an argument in a call with {@code count} of them, or null if it can't take those.
   */
  @Nullable Class<?> typeOf(int index, int count) {
    int last = parameters.size() - 1;
    if (isVarArgs ? count < last : count != parameters.size()) {
      return null;
    }
    return isVarArgs && index >= last
        ? parameters.get(last).getComponentType()
        : parameters.get(index);
  }

  boolean takesFloat(int index, int count) {
    Class<?> type = typeOf(index, count);
    return type == float.class || type == Float.class;
  }

  /** Such as {@code add(int,java.lang.Object)}: the member name that selects this one overload. */
  String signature() {
    return parameters.stream()
        .map(Class::getTypeName)
        .collect(Collectors.joining(",", name + "(", ")"));
  }
}
