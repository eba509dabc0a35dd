package dev.trufflelox.builtins.json;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.Symbol;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The list or the map that stands for an instance or a foreign value in JSON. */
final class PlainValues {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private PlainValues() {}

  /** Null if there is none. The elements are left as they are. */
  static @Nullable Object of(Object value, Node location) {
    if (value instanceof LoxInstance instance) {
      LoxMap fields = newMap();
      for (Symbol name : Fields.names(instance)) {
        fields.put(
            LoxString.of(name.text()),
            Objects.requireNonNull(Fields.get(instance, name)),
            location);
      }
      return fields;
    }
    try {
      return Values.isForeign(value) ? ofForeign(value, location) : null;
    } catch (InteropException unreadable) {
      return null;
    }
  }

  private static @Nullable Object ofForeign(Object value, Node location) throws InteropException {
    if (INTEROP.hasArrayElements(value)) {
      LoxList list = new LoxList();
      for (long i = 0; i < INTEROP.getArraySize(value); i++) {
        list.add(element(value, i), location);
        Safepoints.pollSometimes(location, list.size());
      }
      return list;
    }
    if (INTEROP.hasHashEntries(value)) {
      LoxMap map = newMap();
      Object entries = INTEROP.getHashEntriesIterator(value);
      while (INTEROP.hasIteratorNextElement(entries)) {
        Object entry = INTEROP.getIteratorNextElement(entries);
        map.put(element(entry, 0), element(entry, 1), location);
        Safepoints.pollSometimes(location, map.size());
      }
      return map;
    }
    return null;
  }

  private static Object element(Object array, long index) throws InteropException {
    return ToLoxNode.getUncached().execute(INTEROP.readArrayElement(array, index));
  }

  private static LoxMap newMap() {
    return new LoxMap(SharedKeys.of(List.of()), LoxMap.NO_NUMBERS, LoxMap.NO_REFERENCES);
  }
}
