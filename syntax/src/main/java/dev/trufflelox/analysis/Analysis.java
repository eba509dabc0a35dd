package dev.trufflelox.analysis;

import dev.trufflelox.resolve.Resolution;
import dev.trufflelox.resolve.Resolver;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.LineMap;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Scanner;
import dev.trufflelox.syntax.Token;
import java.util.List;

/**
 * All that the front end knows of one source. Every span in it is in chars of {@code text}.
 *
 * @param tokens with comments and spacing, so that they give back the text
 * @param program the tree, which also holds what could be parsed of broken declarations
 */
public record Analysis(
    String text,
    LineMap lines,
    List<Token> tokens,
    Program program,
    Resolution resolution,
    SymbolIndex index) {

  /** Takes any text, and never throws. */
  public static Analysis of(String text, ParseOptions options) {
    Program program = Parser.parseTolerantly(text, options);
    Resolution resolution = Resolver.resolveTolerantly(program);
    return new Analysis(
        text,
        new LineMap(text),
        Scanner.tokenize(text, options.strict()),
        program,
        resolution,
        Indexer.index(program, resolution));
  }

  /** The errors that running the source would report. */
  public List<CompileError> errors() {
    return resolution.errors();
  }
}
