package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * Parses a source by recursive descent, in three parts: {@link DeclarationParser}, {@link
 * StatementParser} and {@link ExpressionParser}. Only nesting recurses. Whatever repeats, such as
 * operators, calls and {@code else if}, is read by a loop.
 */
public final class Parser {
  private Parser() {}

  /** Never throws: mistakes come back as {@link Program#errors}. */
  public static Program parse(String text, ParseOptions options) {
    // A file with CR line ends would otherwise end at its first comment. No offset changes.
    String source = text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
    ErrorLog scannerLog = new ErrorLog(source);
    ErrorLog log = new ErrorLog(source);
    Scanner scanner = new Scanner(source, options.strict(), scannerLog);
    TokenStream tokens = new TokenStream(source, scanner, log);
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
    List<CompileError> errors = new ArrayList<>(scannerLog.errors());
    errors.addAll(log.errors());
    return new Program(source, statements, scanner.comments(), errors);
  }
}
