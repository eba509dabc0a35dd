package dev.trufflelox.syntax.catalogue;

/**
 * A builtin in the {@link Catalogue}. Entries are enum constants, so the compiler finds a switch
 * that lacks one.
 */
public interface CatalogueEntry {
  Declaration declaration();

  /** Whether strict mode, which is the book's Lox, has it too. */
  default boolean isInBook() {
    return this == SystemFunction.CLOCK;
  }
}
