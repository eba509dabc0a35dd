package dev.trufflelox.runtime.collections;

import dev.trufflelox.runtime.values.LoxIterator;

/** Gives the numbers of a range. It multiplies, since adding up a fractional step would drift. */
public final class RangeIterator extends LoxIterator {
  private final double from;
  private final double step;

  /** Whether the counter runs through the numbers themselves, as in a loop written by hand. */
  private final boolean isDirect;

  private final double end;
  private double counter;

  RangeIterator(double from, double step, double length) {
    this.from = from;
    this.step = step;
    this.isDirect = step == 1 && from == (int) from;
    double first = isDirect ? from : 0;
    this.end = first + length;
    this.counter = first - 1;
  }

  public RangeIterator(RangeIterator original) {
    this.from = original.from;
    this.step = original.step;
    this.isDirect = original.isDirect;
    this.end = original.end;
    this.counter = original.counter;
  }

  @Override
  public boolean advance() {
    return ++counter < end;
  }

  @Override
  public Object current() {
    return number();
  }

  public double number() {
    return isDirect ? counter : from + counter * step;
  }
}
