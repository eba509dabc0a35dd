package dev.trufflelox.translate;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.nodes.LoxNode;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.nodes.root.ProgramRootNode;
import dev.trufflelox.resolve.Resolution;
import dev.trufflelox.resolve.Resolver;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.errors.SyntaxError;
import dev.trufflelox.runtime.functions.FunctionCode;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.variables.Linkage;
import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.tables.Symbol;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Translates one source, and holds what all its functions share. */
public final class Translator {
  final NodeLanguage language;
  final Source source;
  final Resolution resolution;
  final Linkage linkage;
  private final Program program;

  /** Equal literals are one object, which takes less memory and compares sooner. */
  private final Map<Symbol, LoxString> literals;

  private Translator(NodeLanguage language, Source source, Program program, Resolution resolution) {
    if (!resolution.errors().isEmpty()) {
      throw new SyntaxError(source, resolution.errors(), program.isIncomplete());
    }
    this.language = language;
    this.source = source;
    this.program = program;
    this.resolution = resolution;
    this.linkage = new Linkage(language);
    this.literals = language.tables().newMap();
    for (String name : resolution.reassignedGlobals()) {
      linkage.expectChanges(language.intern(name));
    }
  }

  public static ProgramRootNode translate(NodeLanguage language, Source source) {
    Program program = parse(language, source, source.isInteractive());
    Translator translator = new Translator(language, source, program, Resolver.resolve(program));
    return new ProgramRootNode(language, translator.topLevel(), translator.linkage);
  }

  /** Code for a debugger to run in a frame, as a closure that captures a cell for each variable. */
  public record Snippet(
      FunctionCode code, Linkage linkage, List<Variable> captures, Set<Variable> assigned) {}

  public static Snippet translateSnippet(
      NodeLanguage language, Source source, List<Variable> visible) {
    Program program = parse(language, source, true);
    Resolution resolution = Resolver.resolveSnippet(program, visible);
    Translator translator = new Translator(language, source, program, resolution);
    return new Snippet(
        translator.topLevel(),
        translator.linkage,
        resolution.script().captures(),
        resolution.reassignedOuterVariables());
  }

  private static Program parse(NodeLanguage language, Source source, boolean isInteractive) {
    String text = source.getCharacters().toString();
    return Parser.parse(text, new ParseOptions(language.isStrict(), isInteractive));
  }

  private FunctionCode topLevel() {
    FrameLayout frame = new FrameLayout(resolution.script(), null);
    try {
      return new FunctionTranslator(this, frame).topLevel(program);
    } catch (StackOverflowError e) {
      ErrorLog log = new ErrorLog(program.source());
      log.outOfStack(new Span(0, 0));
      throw new SyntaxError(source, log.errors(), false);
    }
  }

  Symbol symbol(Name name) {
    return language.intern(name.text());
  }

  LoxString literal(String text) {
    Symbol symbol = language.intern(text);
    LoxString string = literals.get(symbol);
    if (string == null) {
      string = LoxString.interned(symbol);
      literals.put(symbol, string);
    }
    return string;
  }

  SourceSection section(Span span) {
    return source.createSection(span.start(), span.length());
  }

  static <T extends LoxNode> T at(Span span, T node) {
    return at(span, span, node);
  }

  /** The anchor is the token on whose line an error is reported. */
  static <T extends LoxNode> T at(Span span, Span anchor, T node) {
    node.locate(span.start(), anchor.end(), span.end());
    return node;
  }
}
