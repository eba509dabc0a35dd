package dev.trufflelox.translate;

/**
 * Where a running function finds a variable.
 *
 * @param inCell whether that place holds a {@code Cell} with the value, and not the value
 */
public record Storage(Place place, int index, boolean inCell) {
  /** The three arrays that a function can reach. */
  public enum Place {
    ARGUMENT,
    SLOT,
    CAPTURE
  }
}
