package dev.trufflelox.tables;

/**
 * A key that is identified by a text but is no {@link String}. When many such keys share one {@code
 * hashCode}, a table changes to a keyed hash of the text and keeps its speed.
 *
 * <p>Whatever is equal to a {@code TextKey} must be a {@code TextKey} or a {@code String} with the
 * same text.
 */
public interface TextKey {
  /**
   * Returns the text that identifies this key. Only a flooded table asks for it.
   *
   * @return the same characters on every call
   */
  String text();
}
