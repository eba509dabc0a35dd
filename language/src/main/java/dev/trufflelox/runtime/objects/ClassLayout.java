package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.Getter;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.Tables;
import dev.trufflelox.tables.SwissSet;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.SymbolTable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Shape} is to fields, this is to methods: a table from a name to an index. The
 * classes from one declaration share it, if their superclasses share theirs. Inline caches compare
 * layouts and not classes, so they stay monomorphic when a declaration runs many times or in many
 * contexts.
 */
public final class ClassLayout {
  public static final int ABSENT = SymbolTable.ABSENT;

  private static final AtomicInteger COUNT = new AtomicInteger();

  /** A hash that no nearby layout has. */
  final int number = COUNT.incrementAndGet();

  private final ClassDeclaration declaration;
  private final @Nullable ClassLayout superLayout;
  private final SymbolTable methodIndexes;

  /** Static methods have names of their own, and indexes among those of the other methods. */
  private final SymbolTable staticIndexes;

  private final int initializerIndex;
  private final int toStringIndex;

  /** It only sizes the instances, so it stops at the most fields that one can hold in itself. */
  private final Set<Symbol> assignedFields;

  /** The name {@code message}, if the class is {@code Error} or inherits from it. */
  private final @Nullable Symbol messageField;

  /** The root shapes, by size of instance. Subclasses share them, and so share inline caches. */
  private final @Nullable Shape[] rootsOfHierarchy;

  private final Shape firstShape;

  /** Holds while one class has this layout, so that compiled code may contain its methods. */
  private final Assumption oneClass;

  @CompilationFinal private @Nullable LoxClass firstClass;

  ClassLayout(Language language, ClassDeclaration declaration, @Nullable ClassLayout superLayout) {
    this.declaration = declaration;
    this.superLayout = superLayout;
    this.methodIndexes = language.tables().newSymbolTable();
    this.staticIndexes = language.tables().newSymbolTable();
    this.assignedFields = new SwissSet<>();
    if (superLayout != null) {
      methodIndexes.addAll(superLayout.methodIndexes);
      staticIndexes.addAll(superLayout.staticIndexes);
      assignedFields.addAll(superLayout.assignedFields);
    }
    for (ClassDeclaration.Method method : declaration.methods()) {
      indexesOf(method).add(method.name(), methodCount());
    }
    for (Symbol name : declaration.assignedFields()) {
      if (assignedFields.size() < LoxInstance.FIRST_SPILLED) {
        assignedFields.add(name);
      }
    }
    this.initializerIndex = indexOf(language.intern("init"));
    this.toStringIndex = language.isStrict() ? ABSENT : indexOf(language.intern("toString"));
    boolean isError = superLayout == null ? declaration.isError() : superLayout.isError();
    List<Symbol> presetFields =
        isError ? List.of(language.intern("message"), language.intern("line")) : List.of();
    assignedFields.addAll(presetFields);
    this.messageField = isError ? presetFields.get(0) : null;
    this.rootsOfHierarchy =
        superLayout == null
            ? new Shape[LoxInstance.FIRST_SPILLED + 1]
            : superLayout.rootsOfHierarchy;
    Shape shape = sharedRoot(language.tables(), rootsOfHierarchy, assignedFields.size());
    for (Symbol name : presetFields) {
      shape = shape.afterWriting(name);
    }
    this.firstShape = shape;
    this.oneClass =
        language.isSingleContext() ? Assumption.create("one class") : Assumption.NEVER_VALID;
  }

  private SymbolTable indexesOf(ClassDeclaration.Method method) {
    return method.isStatic() ? staticIndexes : methodIndexes;
  }

  private int methodCount() {
    return methodIndexes.size() + staticIndexes.size();
  }

  private static Shape sharedRoot(Tables tables, @Nullable Shape[] roots, int expectedFields) {
    int inlineFields = LoxInstance.inlineFieldsFor(expectedFields);
    synchronized (roots) {
      Shape root = roots[inlineFields];
      if (root == null) {
        root = Shape.root(tables, inlineFields);
        roots[inlineFields] = root;
      }
      return root;
    }
  }

  /** The methods are in the order of the declaration's. */
  LoxClass createClass(@Nullable LoxClass superclass, LoxCallable[] ownMethods) {
    int count = methodCount();
    LoxCallable[] methods =
        superclass == null ? new LoxCallable[count] : superclass.copyMethods(count);
    for (int i = 0; i < ownMethods.length; i++) {
      ClassDeclaration.Method method = declaration.methods().get(i);
      methods[indexesOf(method).indexOf(method.name())] =
          method.isGetter() ? new Getter(ownMethods[i]) : ownMethods[i];
    }
    LoxClass created = new LoxClass(this, superclass, methods);
    if (oneClass.isValid()) {
      if (firstClass == null) {
        firstClass = created;
      } else {
        oneClass.invalidate();
        firstClass = null;
      }
    }
    return created;
  }

  /** The guard of an inline cache. */
  public boolean isLayoutOf(LoxClass loxClass) {
    return hasConstantClass() ? loxClass == firstClass : loxClass.layout() == this;
  }

  /** A class that has passed {@link #isLayoutOf}, as a constant where that is possible. */
  @SuppressWarnings("NullAway")
  public LoxClass constant(LoxClass loxClass) {
    return hasConstantClass() ? firstClass : loxClass;
  }

  private boolean hasConstantClass() {
    return CompilerDirectives.inCompiledCode()
        && CompilerDirectives.isPartialEvaluationConstant(this)
        && oneClass.isValid()
        && firstClass != null;
  }

  /** A new instance of a class with this layout. An error's two fields are still to be set. */
  public LoxInstance allocate(LoxClass loxClass) {
    return LoxInstance.allocate(loxClass, firstShape);
  }

  /** The index for {@link LoxClass#method}, or {@link #ABSENT}. */
  @TruffleBoundary
  public int indexOf(Symbol methodName) {
    return methodIndexes.indexOf(methodName);
  }

  /** As {@link #indexOf}, for a static method. */
  @TruffleBoundary
  public int staticIndexOf(Symbol methodName) {
    return staticIndexes.indexOf(methodName);
  }

  @TruffleBoundary
  boolean hasStatics() {
    return staticIndexes.size() > 0;
  }

  @TruffleBoundary
  public List<Symbol> staticNames() {
    return staticIndexes.symbols();
  }

  SymbolTable methodIndexes() {
    return methodIndexes;
  }

  public int initializerIndex() {
    return initializerIndex;
  }

  int toStringIndex() {
    return toStringIndex;
  }

  /** Whether the class is {@code Error} or inherits from it. */
  public boolean isError() {
    return messageField != null;
  }

  public Symbol messageField() {
    return Objects.requireNonNull(messageField);
  }

  @TruffleBoundary
  public List<Symbol> methodNames() {
    return methodIndexes.symbols();
  }

  /** Whether the class or an ancestor has a {@code this.name = ...}, or presets the field. */
  public boolean assignsField(Symbol name) {
    for (ClassLayout layout = this; layout != null; layout = layout.superLayout) {
      if (layout.declaration.assignedFields().contains(name)) {
        return true;
      }
    }
    return assignedFields.contains(name);
  }

  public ClassDeclaration declaration() {
    return declaration;
  }

  @Nullable ClassLayout superLayout() {
    return superLayout;
  }
}
