import org.jspecify.annotations.NullMarked;

/** Lox as a Truffle language. Embedders reach it through the polyglot API. */
@NullMarked
module dev.trufflelox.language {
  requires de.siegmar.fastcsv;
  requires dev.trufflelox.syntax;
  requires dev.trufflelox.tables;
  requires org.graalvm.polyglot;
  requires org.graalvm.truffle;
  requires static org.jspecify;
  requires tools.jackson.core;

  provides com.oracle.truffle.api.provider.TruffleLanguageProvider with
      dev.trufflelox.LoxLanguageProvider;
}
