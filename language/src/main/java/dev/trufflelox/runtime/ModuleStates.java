package dev.trufflelox.runtime;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What the standard modules keep between calls: one object of each class, made on demand. */
public final class ModuleStates {
  private final Map<Class<?>, Object> states = new ConcurrentHashMap<>();

  public <T> T get(Class<T> type, Supplier<T> create) {
    Object state = states.get(type);
    return type.cast(state != null ? state : states.computeIfAbsent(type, absent -> create.get()));
  }
}
