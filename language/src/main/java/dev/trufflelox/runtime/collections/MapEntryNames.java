package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names a map's entries as members, since Truffle's DAP server expands nothing but members and
 * array elements. A name looks like an index: {@code ["a"]} or {@code [1]}. Two other keys may
 * print alike, so those get their position, as in {@code [Point instance] #2}.
 */
final class MapEntryNames {
  private static final Pattern NAME =
      Pattern.compile(
          "\\[\"(?<string>.*)\"]|\\[(?<number>-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?)]|\\[.*] #(?<position>\\d{1,9})",
          Pattern.DOTALL);

  private MapEntryNames() {}

  @TruffleBoundary
  static List<String> of(LoxMap map, Node location) {
    List<String> names = new ArrayList<>();
    for (MapIterator entries = map.iterator(); entries.advance(); ) {
      names.add(nameOf(entries.current(), entries.position(), location));
    }
    return names;
  }

  private static String nameOf(Object key, int position, Node location) {
    if (key instanceof LoxString string) {
      return "[\"" + string.text() + "\"]";
    }
    String index = "[" + Display.of(key, location) + "]";
    return key instanceof Double number && Double.isFinite(number)
        ? index
        : index + " #" + position;
  }

  /** The key of the entry with that name, or null if there is none. */
  static @Nullable Object keyOf(LoxMap map, String name, Node location) {
    return name.startsWith("[") ? find(map, name, location) : null;
  }

  @TruffleBoundary
  private static @Nullable Object find(LoxMap map, String name, Node location) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      return null;
    }
    if (parts.group("position") != null) {
      return MapIterator.keyAt(map, Integer.parseInt(parts.group("position")));
    }
    String text = parts.group("string");
    Object key = text != null ? LoxString.of(text) : Double.valueOf(parts.group("number"));
    return map.get(key, location) == null ? null : key;
  }
}
