package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.profiles.ValueProfile;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instance's fields by name: what runs when no inline cache applies. */
public final class Fields {
  private Fields() {}

  @TruffleBoundary
  public static @Nullable Object get(LoxInstance instance, Symbol name) {
    Shape shape = instance.shape();
    if (shape == Shape.DICTIONARY) {
      return instance.dictionary().get(name);
    }
    int location = shape.locationOf(name);
    return location == Shape.ABSENT ? null : instance.get(location);
  }

  /** The field, or else what {@link LoxClass#findMethod} gives. */
  static @Nullable Object member(LoxInstance instance, Symbol name) {
    Object field = get(instance, name);
    return field != null ? field : instance.loxClass().findMethod(name, ValueProfile.getUncached());
  }

  @TruffleBoundary
  public static void set(LoxInstance instance, Symbol name, Object value) {
    Shape before = instance.shape();
    Shape after = before.afterWriting(name);
    if (after == Shape.DICTIONARY) {
      instance.dictionary().put(name, value);
    } else if (after == before) {
      instance.set(before.locationOf(name), value);
    } else {
      instance.extend(after);
      instance.set(after.lastLocation(), value);
    }
  }

  /** For a name that the program computed. It adds no shape, since shapes are never freed. */
  @TruffleBoundary
  public static void setComputed(LoxInstance instance, Symbol name, Object value) {
    Shape shape = instance.shape();
    if (shape.existingChild(name) != null || shape.locationOf(name) != Shape.ABSENT) {
      set(instance, name, value);
    } else {
      instance.dictionary().put(name, value);
    }
  }

  /** Returns whether there was such a field. */
  @TruffleBoundary
  public static boolean delete(LoxInstance instance, Symbol name) {
    return get(instance, name) != null && instance.dictionary().remove(name) != null;
  }

  /** A new list, in the order in which the fields were added. */
  @TruffleBoundary
  public static List<Symbol> names(LoxInstance instance) {
    Shape shape = instance.shape();
    return shape == Shape.DICTIONARY
        ? new ArrayList<>(instance.dictionary().keySet())
        : shape.names();
  }
}
