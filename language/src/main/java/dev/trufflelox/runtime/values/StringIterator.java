package dev.trufflelox.runtime.values;

/** Gives the code points of a string, each as a string. */
public final class StringIterator extends LoxIterator {
  private final LoxString string;
  private int nextOffset;
  private ShortString current = ShortString.EMPTY;

  StringIterator(LoxString string) {
    this.string = string;
  }

  @Override
  public boolean advance() {
    if (nextOffset >= string.byteLength) {
      return false;
    }
    current = string.characterAtOffset(nextOffset);
    nextOffset += current.byteLength;
    return true;
  }

  @Override
  public ShortString current() {
    return current;
  }
}
