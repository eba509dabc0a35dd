package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.profiles.ValueProfile;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.Answers;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.runtime.values.IncomingCallNode;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.Symbol;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A class: the result of one run of a class declaration. Its methods are closures, which may differ
 * from run to run. What stays the same is in its {@link ClassLayout}, and inline caches compare
 * that.
 */
@ExportLibrary(InteropLibrary.class)
public final class LoxClass extends LoxCallable {
  public static final Type TYPE = Type.withoutProperties("class");

  private final ClassLayout layout;
  private final int layoutNumber;
  private final @Nullable LoxClass superclass;

  /** The inherited and the static ones too, in the layout's order. */
  @CompilationFinal(dimensions = 1)
  private final LoxCallable[] methods;

  private final @Nullable LoxCallable instanceToString;

  LoxClass(ClassLayout layout, @Nullable LoxClass superclass, LoxCallable[] methods) {
    this.layout = layout;
    this.layoutNumber = layout.number;
    this.superclass = superclass;
    this.methods = methods;
    int index = layout.toStringIndex();
    this.instanceToString =
        index != ClassLayout.ABSENT && givesText(methods[index]) ? methods[index] : null;
  }

  private static boolean givesText(LoxCallable toString) {
    return !toString.isProperty() && toString.arity().accepts(0);
  }

  @ExportMessage(name = "getMetaSimpleName")
  @ExportMessage(name = "getMetaQualifiedName")
  public String name() {
    return layout.declaration().name();
  }

  /** A hash of the layout, kept here so that it takes no step to the layout. */
  public int layoutNumber() {
    return layoutNumber;
  }

  public ClassLayout layout() {
    return layout;
  }

  public @Nullable LoxClass superclass() {
    return superclass;
  }

  public LoxCallable method(int index) {
    return methods[index];
  }

  /**
   * The method, unbound. Given a profile of the tables' class, the compiler inlines their probe, so
   * that a megamorphic site makes no call to find it.
   */
  public @Nullable LoxCallable findMethod(Symbol name, ValueProfile tableClass) {
    int index = tableClass.profile(layout.methodIndexes()).indexOf(name);
    return index == ClassLayout.ABSENT ? null : methods[index];
  }

  @Nullable LoxCallable instanceToString() {
    return instanceToString;
  }

  LoxCallable[] copyMethods(int length) {
    return Arrays.copyOf(methods, length);
  }

  public boolean isSubclassOf(LoxClass other) {
    for (LoxClass ancestor = this; ancestor != null; ancestor = ancestor.superclass) {
      if (ancestor == other) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return name();
  }

  @Override
  public Type type() {
    return TYPE;
  }

  /** The members of a class are its static methods. Without any, it is as in the book. */
  @Override
  protected boolean hasProperties() {
    return layout.hasStatics();
  }

  @Override
  protected @Nullable Object findMember(Symbol name) {
    int index = layout.staticIndexOf(name);
    return index == ClassLayout.ABSENT ? null : methods[index];
  }

  @Override
  protected Collection<Symbol> methodNames() {
    return layout.staticNames();
  }

  /** That of {@code init}. */
  @Override
  public Arity arity() {
    int index = layout.initializerIndex();
    return index == ClassLayout.ABSENT ? Arity.NONE : methods[index].arity();
  }

  @Override
  public @Nullable SourceSection sourceLocation() {
    return layout.declaration().location();
  }

  // Interop: a class can be instantiated, and is the meta-object of its instances.

  @ExportMessage(name = "isInstantiable")
  @ExportMessage(name = "isMetaObject")
  boolean isClass() {
    return true;
  }

  @ExportMessage
  Object instantiate(Object[] arguments, @Cached @Shared IncomingCallNode call)
      throws ArityException {
    return execute(arguments, call);
  }

  @ExportMessage
  boolean isMetaInstance(Object value) {
    return value instanceof LoxInstance instance && instance.loxClass().isSubclassOf(this);
  }

  @ExportMessage
  boolean hasMetaParents() {
    return superclass != null;
  }

  @ExportMessage
  Object getMetaParents() throws UnsupportedMessageException {
    return new ReadOnlyArray(new Object[] {Answers.orUnsupported(superclass)});
  }
}
