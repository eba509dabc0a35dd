package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a class declaration says before it runs. Each run makes a {@link LoxClass}. */
public final class ClassDeclaration {
  /** A declaration that keeps meeting new superclasses must not remember them all. */
  private static final int MAX_REMEMBERED_LAYOUTS = 16;

  private final String name;
  private final List<Symbol> methodNames;
  private final List<Symbol> assignedFields;
  private final @Nullable SourceSection location;
  private final Deque<ClassLayout> layouts = new ArrayDeque<>(1);

  /** Only the library's one class, {@code Error}, has no location. */
  public ClassDeclaration(
      String name,
      List<Symbol> methodNames,
      List<Symbol> assignedFields,
      @Nullable SourceSection location) {
    this.name = name;
    this.methodNames = methodNames;
    this.assignedFields = assignedFields;
    this.location = location;
  }

  /** The methods are in the order of their names. */
  @TruffleBoundary
  public LoxClass createClass(
      LoxLanguage language, @Nullable LoxClass superclass, LoxObject[] methods) {
    return layoutUnder(language, superclass == null ? null : superclass.layout())
        .createClass(superclass, methods);
  }

  private synchronized ClassLayout layoutUnder(
      LoxLanguage language, @Nullable ClassLayout superLayout) {
    for (ClassLayout layout : layouts) {
      if (layout.superLayout() == superLayout) {
        return layout;
      }
    }
    if (layouts.size() == MAX_REMEMBERED_LAYOUTS) {
      layouts.removeFirst();
    }
    ClassLayout layout = new ClassLayout(language, this, superLayout);
    layouts.addLast(layout);
    return layout;
  }

  public String name() {
    return name;
  }

  public @Nullable SourceSection location() {
    return location;
  }

  List<Symbol> methodNames() {
    return methodNames;
  }

  /** The names in {@code this.name = ...}: a forecast of the instances' fields. */
  List<Symbol> assignedFields() {
    return assignedFields;
  }

  boolean isError() {
    return location == null;
  }
}
