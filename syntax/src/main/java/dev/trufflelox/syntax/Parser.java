package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * Parses a source by recursive descent, in five parts: {@link DeclarationParser}, {@link
 * ClassParser}, {@link StatementParser}, {@link ExpressionParser} and {@link OperandParser}. Only
 * nesting recurses. Whatever repeats, such as operators, calls and {@code else if}, is read by a
 * loop.
 *
 * <p>The one grammar has two ways to recover from an error, which {@link TokenStream} describes.
 */
public final class Parser {
  private Parser() {}

  /**
   * Recovers as the book does, by dropping each declaration that has an error. It never throws:
   * mistakes come back as {@link Program#errors}.
   */
  public static Program parse(String text, ParseOptions options) {
    Program program = parseWithoutHints(text, options);
    // At a prompt, an unfinished entry just gets another line.
    boolean needsHints =
        !program.errors().isEmpty() && !(options.interactive() && program.isIncomplete());
    return needsHints ? SyntaxHints.addTo(program, options) : program;
  }

  static Program parseWithoutHints(String text, ParseOptions options) {
    String source = SourceText.withLineFeeds(text);
    ErrorLog scannerLog = new ErrorLog(source);
    ErrorLog log = new ErrorLog(source);
    Scanner scanner = new Scanner(source, options.strict(), Scanner.Mode.PARSE, scannerLog);
    TokenStream tokens = new TokenStream(source, scanner, log, /* tolerant= */ false);
    List<Stmt> statements = declarations(tokens, options, log);
    List<CompileError> errors = new ArrayList<>(scannerLog.errors());
    errors.addAll(log.errors());
    return new Program(source, statements, errors);
  }

  /**
   * For editors: gives the same errors as {@link #parse}, but a tree that keeps the broken
   * declarations too. A name or an operand that is not there is a {@linkplain Name#isMissing
   * missing name} in it, and a body that is not there is an empty block.
   */
  public static Program parseTolerantly(String text, ParseOptions options) {
    Program program = parse(text, options);
    if (program.errors().isEmpty()) {
      return program;
    }
    String source = program.source();
    ErrorLog ignored = new ErrorLog(source);
    Scanner scanner = new Scanner(source, options.strict(), Scanner.Mode.TOLERANT, ignored);
    List<Token> repaired = MissingBraces.insertInto(scanner.toList(), source);
    TokenStream tokens =
        new TokenStream(source, repaired.iterator(), ignored, /* tolerant= */ true);
    return new Program(source, declarations(tokens, options, ignored), program.errors());
  }

  private static List<Stmt> declarations(TokenStream tokens, ParseOptions options, ErrorLog log) {
    DeclarationParser declarations = new DeclarationParser(tokens, options);
    List<Stmt> statements = new ArrayList<>();
    try {
      while (!tokens.isAtEnd()) {
        declarations.addDeclaration(statements);
      }
    } catch (TokenStream.TooDeep e) {
      log.tooDeep(tokens.peek().span());
    } catch (StackOverflowError e) {
      log.outOfStack(tokens.peek().span());
    }
    return statements;
  }
}
