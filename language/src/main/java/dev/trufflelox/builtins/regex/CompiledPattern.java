package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.values.LoxString;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A pattern in TRegex, and its groups. TRegex makes an automaton of the pattern where it can, which
 * Graal compiles as it would a Lox function.
 */
final class CompiledPattern {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  /** The object that {@link SearchRootNode} sends its messages to. */
  final Object regex;

  /** With the whole match, which is group 0. */
  final int groupCount;

  /** The groups that have each name. Groups in different alternatives may share one. */
  final Map<String, int[]> groupsByName = new LinkedHashMap<>();

  final SharedKeys names;

  CompiledPattern(Object regex) {
    this.regex = regex;
    try {
      groupCount = INTEROP.asInt(INTEROP.readMember(regex, "groupCount"));
      readNames(INTEROP.readMember(regex, "groups"));
    } catch (InteropException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
    names = SharedKeys.of(groupsByName.keySet().stream().map(LoxString::of).toList());
  }

  private void readNames(Object groups) throws InteropException {
    if (INTEROP.isNull(groups)) {
      return;
    }
    List<Map.Entry<String, int[]>> entries = new ArrayList<>();
    Object members = INTEROP.getMembers(groups);
    for (int i = 0; i < INTEROP.getArraySize(members); i++) {
      String name = INTEROP.asString(INTEROP.readArrayElement(members, i));
      Object array = INTEROP.readMember(groups, name);
      int[] numbers = new int[(int) INTEROP.getArraySize(array)];
      for (int j = 0; j < numbers.length; j++) {
        numbers[j] = INTEROP.asInt(INTEROP.readArrayElement(array, j));
      }
      entries.add(Map.entry(name, numbers));
    }
    entries.sort(Comparator.comparingInt(entry -> entry.getValue()[0]));
    entries.forEach(entry -> groupsByName.put(entry.getKey(), entry.getValue()));
  }
}
