package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.utilities.TriState;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Any value of Lox's own that is not a number or a boolean. A type is a subclass and its {@link
 * Type}: the rest of the runtime asks a value how to print it, iterate over it and find its
 * members, and has no list of the types. A type that compares by contents extends {@link
 * StructuralObject}.
 *
 * <p>Java, JavaScript and debuggers know nothing of these classes. They send a value the messages
 * of Truffle's {@link InteropLibrary}, such as "read this member", and each method marked
 * {@code @ExportMessage} answers one. A subclass inherits these answers, and exports more.
 */
@ExportLibrary(InteropLibrary.class)
public abstract class LoxObject implements TruffleObject {
  protected LoxObject() {}

  public abstract Type type();

  /** Writes what {@code print} shows. */
  protected void display(Display display) {
    display.text(toString());
  }

  /** The program's own method that takes the place of {@link #display}, if there is one. */
  public @Nullable LoxCallable toStringMethod() {
    return null;
  }

  /** What an error says that it got in place of the right argument, such as "an empty list". */
  public String describe() {
    return Type.withArticle(type().name());
  }

  /** Null if {@code for} can't iterate over the value. */
  public @Nullable LoxIterator iterator() {
    return null;
  }

  /** See {@link Type#withProperties}. */
  protected boolean hasProperties() {
    return type().hasProperties();
  }

  /** For {@link Members#find}. */
  protected @Nullable Object findMember(Symbol name) {
    return type().members().get(name);
  }

  /** The members that are the value's own data. */
  protected Collection<Symbol> fieldNames() {
    return List.of();
  }

  protected Collection<Symbol> methodNames() {
    return type().members().keySet();
  }

  /** What to show if the value is thrown, nothing catches it and no {@code toString()} says. */
  protected Object uncaughtMessage() {
    return this;
  }

  /** For {@link FromLox#convert}. */
  protected Object exported() {
    return this;
  }

  // Interop: what the value is.

  @ExportMessage
  public final boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  public final Class<? extends TruffleLanguage<?>> getLanguage() {
    return Language.CLASS;
  }

  @ExportMessage
  public final Object toDisplayString(boolean allowSideEffects, @Bind Node node) {
    return Display.forHost(this, allowSideEffects, node);
  }

  @ExportMessage
  public final boolean hasMetaObject() {
    return true;
  }

  @ExportMessage
  public Object getMetaObject() {
    return type();
  }

  @ExportMessage
  public TriState isIdenticalOrUndefined(Object other) {
    Object unwrapped = other instanceof ExportedCollection exported ? exported.collection() : other;
    return unwrapped instanceof LoxObject
        ? TriState.valueOf(this == unwrapped)
        : TriState.UNDEFINED;
  }

  @ExportMessage
  @TruffleBoundary
  public int identityHashCode() throws UnsupportedMessageException {
    return System.identityHashCode(this);
  }

  // Interop: members. Methods and getters are internal: they work but are not listed, so that an
  // instance reads as plain data, and a debugger runs no getter unasked.

  @ExportMessage
  public final boolean hasMembers() {
    return hasProperties();
  }

  @ExportMessage
  public Object getMembers(boolean includeInternal, @Bind Node node)
      throws UnsupportedMessageException {
    if (!hasMembers()) {
      throw UnsupportedMessageException.create();
    }
    return ReadOnlyArray.ofNames(Members.names(this, includeInternal));
  }

  @ExportMessage
  public boolean isMemberReadable(String name, @Cached @Shared Members.FindNode find) {
    return find.execute(this, name) != null;
  }

  @ExportMessage
  public final boolean isMemberInternal(String name, @Cached @Shared Members.FindNode find) {
    return Members.isMethod(find.execute(this, name));
  }

  @ExportMessage
  public final boolean hasMemberReadSideEffects(
      String name, @Cached @Shared Members.FindNode find) {
    return find.execute(this, name) instanceof Getter;
  }

  @ExportMessage
  public Object readMember(
      String name, @Cached @Shared Members.FindNode find, @Cached @Shared IncomingCallNode call)
      throws UnsupportedMessageException, UnknownIdentifierException {
    Object member = requireMember(name, find);
    if (!Members.isProperty(member)) {
      return FromLox.convert(BoundMethod.bindIfMethod(this, member));
    }
    try {
      return call.execute(
          member instanceof Getter getter ? getter.function() : member, this, new Object[0]);
    } catch (ArityException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  @ExportMessage
  public final boolean isMemberInvocable(String name, @Cached @Shared Members.FindNode find) {
    Object member = find.execute(this, name);
    return member != null && Values.isCallable(member);
  }

  @ExportMessage
  public final Object invokeMember(
      String name,
      Object[] arguments,
      @Cached @Shared Members.FindNode find,
      @Cached @Shared IncomingCallNode call)
      throws UnknownIdentifierException, UnsupportedMessageException, ArityException {
    return call.invoke(this, requireMember(name, find), arguments);
  }

  private Object requireMember(String name, Members.FindNode find)
      throws UnsupportedMessageException, UnknownIdentifierException {
    if (!hasMembers()) {
      throw UnsupportedMessageException.create();
    }
    return Answers.orUnknown(find.execute(this, name), name);
  }
}
