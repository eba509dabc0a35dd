package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A replacement text, in which {@code $1} and {@code $<name>} stand for a match's groups. */
public final class Template {
  private static final Pattern REFERENCE = Pattern.compile("\\$(?:[$&]|\\d\\d?|<[^<>]*>)");

  /** Each is a string, or the numbers of the groups that a reference may mean. */
  private final List<Object> parts = new ArrayList<>();

  @TruffleBoundary
  public Template(LoxString replacement, LoxRegex regex, Node location) {
    String text = replacement.text();
    int taken = 0;
    if (text.indexOf('$') >= 0) {
      for (Matcher reference = REFERENCE.matcher(text); reference.find(); taken = reference.end()) {
        parts.add(LoxString.of(text.substring(taken, reference.start())));
        addReference(reference.group().substring(1), regex.compiled, location);
      }
    }
    parts.add(taken == 0 ? replacement : LoxString.of(text.substring(taken)));
  }

  private void addReference(String name, CompiledPattern pattern, Node location) {
    if (name.equals("$")) {
      parts.add(LoxString.of(name));
    } else if (name.startsWith("<")) {
      int[] groups = pattern.groupsByName.get(name.substring(1, name.length() - 1));
      if (groups == null) {
        throw noSuchGroup(name, location);
      }
      parts.add(groups);
    } else {
      int group = name.equals("&") ? 0 : Integer.parseInt(name);
      if (group < pattern.groupCount) {
        parts.add(new int[] {group});
      } else if (name.length() == 2 && name.charAt(0) != '0') {
        // As in JavaScript, $10 is then group 1 and a zero.
        addReference(name.substring(0, 1), pattern, location);
        parts.add(LoxString.of(name.substring(1)));
      } else {
        throw noSuchGroup(name, location);
      }
    }
  }

  private static LoxError noSuchGroup(String name, Node location) {
    return Errors.error(
        location,
        "The replacement has $"
            + name
            + ", but the pattern has no such group. For a dollar sign, write $$.");
  }

  /** A group that took no part adds nothing. */
  void expand(LoxMatch match, TextBuilder text) {
    for (int i = 0; i < parts.size(); i++) {
      Object part = parts.get(i);
      if ((part instanceof int[] groups ? match.firstOf(groups) : part)
          instanceof LoxString piece) {
        text.append(piece);
      }
    }
  }
}
