package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.ExportedCollection;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.LoxObject;

/** A collection that is neither an array nor a hash to the host, but just an iterable. */
@ExportLibrary(InteropLibrary.class)
public abstract class IterableObject extends LoxObject {
  protected IterableObject() {}

  @Override
  public abstract LoxIterator iterator();

  @Override
  protected final Object exported() {
    return new ExportedCollection(this);
  }

  @ExportMessage
  public final boolean hasIterator() {
    return true;
  }

  @ExportMessage
  public final Object getIterator() {
    return new ExportedIterator(iterator());
  }
}
