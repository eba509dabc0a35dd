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

  /** A method's entry in the class body. */
  public record Method(Symbol name, boolean isStatic, boolean isGetter) {}

  private final String name;
  private final List<Method> methods;
  private final List<Symbol> assignedFields;
  private final @Nullable SourceSection location;
  private final boolean isError;
  private final Deque<ClassLayout> layouts = new ArrayDeque<>(1);

  public ClassDeclaration(
      String name, List<Method> methods, List<Symbol> assignedFields, SourceSection location) {
    this(name, methods, assignedFields, location, /* isError= */ false);
  }

  private ClassDeclaration(
      String name,
      List<Method> methods,
      List<Symbol> assignedFields,
      @Nullable SourceSection location,
      boolean isError) {
    this.name = name;
    this.methods = methods;
    this.assignedFields = assignedFields;
    this.location = location;
    this.isError = isError;
  }

  /** The library's {@code Error}, whose instances start with a message and a line. */
  public static ClassDeclaration ofErrors(String name, Symbol initializer) {
    List<Method> methods =
        List.of(new Method(initializer, /* isStatic= */ false, /* isGetter= */ false));
    return new ClassDeclaration(name, methods, List.of(), null, /* isError= */ true);
  }

  /** The functions are in the order of the methods. */
  @TruffleBoundary
  public LoxClass createClass(
      Language language, @Nullable LoxClass superclass, LoxCallable[] functions) {
    return layoutUnder(language, superclass == null ? null : superclass.layout())
        .createClass(superclass, functions);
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

  /** Whether the char offset is in the declaration's text. */
  public boolean contains(int offset) {
    return location != null
        && location.getCharIndex() <= offset
        && offset < location.getCharEndIndex();
  }

  /**
   * Whether the class as last created has such a method or assigns such a field, or inherits it.
   */
  public synchronized boolean instancesHave(Symbol member) {
    ClassLayout layout = layouts.peekLast();
    return layout != null
        && (layout.indexOf(member) != ClassLayout.ABSENT || layout.assignsField(member));
  }

  public synchronized boolean hasStatic(Symbol method) {
    ClassLayout layout = layouts.peekLast();
    return layout != null && layout.staticIndexOf(method) != ClassLayout.ABSENT;
  }

  /** Null for a class of the library. */
  @Nullable SourceSection location() {
    return location;
  }

  List<Method> methods() {
    return methods;
  }

  /** The names in {@code this.name = ...}: a forecast of the instances' fields. */
  List<Symbol> assignedFields() {
    return assignedFields;
  }

  boolean isError() {
    return isError;
  }
}
