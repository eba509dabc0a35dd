package dev.trufflelox.resolve;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the resolver gathers about one class declaration. */
record ClassScope(@Nullable Variable superVariable, Set<String> fieldNames) {
  ClassScope(@Nullable Variable superVariable) {
    this(superVariable, new LinkedHashSet<>());
  }
}
