import org.jspecify.annotations.NullMarked;

/** The front end: all that can be known of a Lox program without running it. It has no Truffle. */
@NullMarked
module dev.trufflelox.syntax {
  requires static org.jspecify;

  exports dev.trufflelox.analysis;
  exports dev.trufflelox.resolve;
  exports dev.trufflelox.syntax;
  exports dev.trufflelox.syntax.catalogue;
}
