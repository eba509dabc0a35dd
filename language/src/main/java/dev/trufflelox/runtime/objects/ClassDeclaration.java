package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxCallable;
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
  private final boolean isError;
  private final Deque<ClassLayout> layouts = new ArrayDeque<>(1);

  public ClassDeclaration(
      String name, List<Symbol> methodNames, List<Symbol> assignedFields, SourceSection location) {
    this(name, methodNames, assignedFields, location, /* isError= */ false);
  }

  private ClassDeclaration(
      String name,
      List<Symbol> methodNames,
      List<Symbol> assignedFields,
      @Nullable SourceSection location,
      boolean isError) {
    this.name = name;
    this.methodNames = methodNames;
    this.assignedFields = assignedFields;
    this.location = location;
    this.isError = isError;
  }

  /** The library's {@code Error}, whose instances start with a message and a line. */
  public static ClassDeclaration ofErrors(String name, List<Symbol> methodNames) {
    return new ClassDeclaration(name, methodNames, List.of(), null, /* isError= */ true);
  }

  /** The methods are in the order of their names. */
  @TruffleBoundary
  public LoxClass createClass(
      Language language, @Nullable LoxClass superclass, LoxCallable[] methods) {
    return layoutUnder(language, superclass == null ? null : superclass.layout())
        .createClass(superclass, methods);
  }

  private synchronized ClassLayout layoutUnder(
      Language language, @Nullable ClassLayout superLayout) {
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

  /** Null for a class of the library. */
  @Nullable SourceSection location() {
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
    return isError;
  }
}
