package dev.trufflelox.runtime.collections;

import dev.trufflelox.runtime.values.LoxIterator;

/** Gives the numbers of a range. It multiplies, since adding up a fractional step would drift. */
public final class RangeIterator extends LoxIterator {
  private final double from;
  private final double step;
  private final double length;
  private double index = -1;

  RangeIterator(double from, double step, double length) {
    this.from = from;
    this.step = step;
    this.length = length;
  }

  @Override
  public boolean advance() {
    return ++index < length;
  }

  @Override
  public Object current() {
    return number();
  }

  public double number() {
    return from + index * step;
  }
}
