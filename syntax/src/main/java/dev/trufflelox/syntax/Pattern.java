package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * What {@code var} declares: a {@link Name}, or a {@link Tuple} of patterns to unpack a value into.
 */
public sealed interface Pattern permits Name, Pattern.Tuple, Pattern.Wildcard {
  Span span();

  /** The names that it declares, from left to right. */
  List<Name> names();

  /** {@code (a, b)}. */
  record Tuple(List<Pattern> elements, Span span) implements Pattern {
    @Override
    public List<Name> names() {
      List<Name> names = new ArrayList<>();
      for (Pattern element : elements) {
        names.addAll(element.names());
      }
      return names;
    }
  }

  /** {@code _} in a tuple. It declares nothing, so a scope may have any number of them. */
  record Wildcard(Span span) implements Pattern {
    @Override
    public List<Name> names() {
      return List.of();
    }
  }
}
