package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Type;

/** Evenly spaced numbers, which are computed as they are walked. */
public final class LoxRange extends IterableObject {
  public static final Type TYPE = Type.withProperties("range");

  private final double from;
  private final double to;
  private final double step;

  /** A whole number, or infinity. */
  private final double length;

  private LoxRange(double from, double to, double step, double steps) {
    this.from = from;
    this.to = to;
    this.step = step;
    this.length = steps > 0 ? Math.ceil(steps) : 0;
  }

  /** The start and the step are integers, and the step is not 0. */
  public static LoxRange ofIntegers(double from, double to, double step) {
    return new LoxRange(from, to, step, (to - from) / step);
  }

  /**
   * The start and the step are finite, and the step is not 0. A number that misses the end only by
   * the error of rounding counts as the end, so {@code range(0, 2.1, 0.7)} has three numbers.
   */
  @TruffleBoundary
  public static LoxRange ofFractions(double from, double to, double step) {
    double steps = (to - from) / step;
    double nearest = Math.rint(steps);
    double error = (Math.ulp(from) + Math.ulp(to)) / Math.abs(step) + 2 * Math.ulp(steps);
    boolean reachesEnd = nearest > 0 && Math.abs(steps - nearest) <= error;
    return new LoxRange(from, to, step, reachesEnd ? nearest : steps);
  }

  public double length() {
    return length;
  }

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  public RangeIterator iterator() {
    return new RangeIterator(from, step, length);
  }

  @Override
  @TruffleBoundary
  public String toString() {
    String bounds = Numbers.format(from) + ", " + Numbers.format(to);
    return "range(" + (step == 1 ? bounds : bounds + ", " + Numbers.format(step)) + ")";
  }
}
