package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.utilities.TriState;

/**
 * A value that is {@code ==} to any other with the same contents, as a string is. Every other
 * {@link LoxObject} is equal only to itself. So one {@code instanceof} tells compiled code whether
 * it can compare two values, or hash a key, by identity.
 *
 * <p>The contents must never change, since the value may be the key of a map.
 */
@ExportLibrary(InteropLibrary.class)
public abstract class StructuralObject extends LoxObject {
  protected StructuralObject() {}

  /** The other value may be of any type. */
  public abstract boolean hasSameContents(StructuralObject other);

  /** The same for all values that have the same contents. */
  public abstract int contentHash();

  /** Equal values may or may not be one object, so they have no identity for the host to see. */
  @Override
  @ExportMessage
  public final TriState isIdenticalOrUndefined(Object other) {
    return TriState.UNDEFINED;
  }

  @Override
  @ExportMessage
  public final int identityHashCode() throws UnsupportedMessageException {
    throw UnsupportedMessageException.create();
  }
}
