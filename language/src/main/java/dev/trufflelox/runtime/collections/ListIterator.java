package dev.trufflelox.runtime.collections;

import dev.trufflelox.runtime.values.LoxIterator;

/** Gives the elements of a list by index, so the list may grow or shrink meanwhile. */
public final class ListIterator extends LoxIterator {
  private final LoxList list;
  private int nextIndex;

  ListIterator(LoxList list) {
    this.list = list;
  }

  @Override
  public boolean advance() {
    return nextIndex++ < list.size();
  }

  @Override
  public Object current() {
    return list.get(nextIndex - 1);
  }

  /** Which of the two methods below gives the current element without a test of the storage. */
  public boolean isAtNumber() {
    return list.holdsNumbers();
  }

  public double number() {
    return list.number(nextIndex - 1);
  }

  public Object object() {
    return list.object(nextIndex - 1);
  }
}
