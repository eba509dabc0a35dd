package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import org.jspecify.annotations.Nullable;

/**
 * A list, or another collection without keys, on its way out of Lox, which Java can't mistake for a
 * map.
 *
 * <p>Truffle converts any value that has members to a {@code Map} of them, or to any interface, so
 * a list must say that it has none. Yet a host may invoke {@code push}, and interop requires a
 * value to have members once one has been found. So this wrapper has members only from the moment
 * that one is asked for by name, which no conversion does.
 */
@ExportLibrary(value = InteropLibrary.class, delegateTo = "collection")
public final class ExportedCollection implements TruffleObject {
  final LoxObject collection;
  private boolean showsMembers;

  public ExportedCollection(LoxObject collection) {
    this.collection = collection;
  }

  LoxObject collection() {
    return collection;
  }

  public void showMembers() {
    showsMembers = true;
  }

  @ExportMessage
  boolean hasMembers() {
    return showsMembers;
  }

  @ExportMessage
  Object getMembers(
      boolean includeInternal, @CachedLibrary("this.collection") InteropLibrary interop)
      throws UnsupportedMessageException {
    return interop.getMembers(collection, includeInternal);
  }

  /** A conversion to a {@code Map} asks this first, and then for members. */
  @ExportMessage
  boolean hasHashEntries() {
    showsMembers = false;
    return false;
  }

  @ExportMessage
  long getHashSize() throws UnsupportedMessageException {
    throw UnsupportedMessageException.create();
  }

  @ExportMessage
  Object getHashEntriesIterator() throws UnsupportedMessageException {
    throw UnsupportedMessageException.create();
  }

  @ExportMessage
  boolean isMemberReadable(String name, @CachedLibrary("this.collection") InteropLibrary interop) {
    return showMembersIf(interop.isMemberReadable(collection, name));
  }

  @ExportMessage
  boolean isMemberInvocable(String name, @CachedLibrary("this.collection") InteropLibrary interop) {
    return showMembersIf(interop.isMemberInvocable(collection, name));
  }

  @ExportMessage
  boolean isMemberInternal(String name, @CachedLibrary("this.collection") InteropLibrary interop) {
    return showMembersIf(interop.isMemberInternal(collection, name));
  }

  private boolean showMembersIf(boolean isFound) {
    showsMembers |= isFound;
    return isFound;
  }

  @ExportMessage
  Object readMember(String name, @CachedLibrary("this.collection") InteropLibrary interop)
      throws UnsupportedMessageException, UnknownIdentifierException {
    if (!isMemberReadable(name, interop)) {
      throw UnsupportedMessageException.create();
    }
    return interop.readMember(collection, name);
  }

  @ExportMessage
  Object invokeMember(
      String name, Object[] arguments, @CachedLibrary("this.collection") InteropLibrary interop)
      throws UnsupportedMessageException,
          UnknownIdentifierException,
          ArityException,
          UnsupportedTypeException {
    Object result = interop.invokeMember(collection, name, arguments);
    showMembers();
    return result;
  }

  /**
   * A collection gets a new wrapper each time it leaves, and JavaScript's maps compare with this.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExportedCollection exported && exported.collection == collection;
  }

  @Override
  @TruffleBoundary
  public int hashCode() {
    return System.identityHashCode(collection);
  }

  /** Truffle puts this in its message about overloads. */
  @Override
  @TruffleBoundary
  public String toString() {
    return Type.withArticle(collection.type().name());
  }
}
