import org.jspecify.annotations.NullMarked;

/** Open-addressing hash tables, symbols and a weak interner. */
@NullMarked
module dev.trufflelox.tables {
  requires static org.jspecify;

  exports dev.trufflelox.tables;
}
