package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds hints to syntax errors, by the tokens around each. It runs after a parse has failed, so the
 * grammar knows nothing of other languages, and a good source pays nothing.
 */
final class SyntaxHints {
  private static final List<Habit> HABITS =
      Stream.of(
              ExpressionHabits.IN_TEXT,
              StatementHabits.IN_CLASSES,
              StatementHabits.ELSEWHERE,
              ExpressionHabits.ELSEWHERE)
          .flatMap(List::stream)
          .toList();

  /** Nobody reads further, and a file that is not Lox at all can have a million errors. */
  private static final int MAX_HINTED = 1_000;

  /** A comment that reads like the rest of a division: {@code // 2} or {@code // size);}. */
  private static final Pattern DIVISOR = Pattern.compile(" *// ?(\\d+ *\\R|[\\w.]+ *[;)\\]])");

  private final boolean strict;
  private final TokenList tokens;
  private final RawStrings rawStrings;

  /** The first error that strict mode alone causes. Most of the later ones follow from it. */
  private final @Nullable CompileError refusedAddition;

  private SyntaxHints(Program program, ParseOptions options) {
    this.strict = options.strict();
    this.tokens = new TokenList(program.source(), strict);
    this.rawStrings = new RawStrings(tokens, strict);
    this.refusedAddition = strict ? firstRefusedAddition(program, options) : null;
  }

  static Program addTo(Program program, ParseOptions options) {
    SyntaxHints hints = new SyntaxHints(program, options);
    List<CompileError> errors = new ArrayList<>();
    Set<String> given = new HashSet<>();
    for (CompileError error : program.errors()) {
      String hint = errors.size() < MAX_HINTED ? hints.hintFor(error) : null;
      // One mistake often causes several errors on its line.
      errors.add(error.withHint(given.add(error.line() + " " + hint) ? hint : null));
    }
    return new Program(program.source(), program.statements(), errors);
  }

  private static @Nullable CompileError firstRefusedAddition(
      Program program, ParseOptions options) {
    ParseOptions full = new ParseOptions(/* strict= */ false, options.interactive());
    Set<Integer> brokenAnyway = new HashSet<>();
    for (CompileError error : Parser.parseWithoutHints(program.source(), full).errors()) {
      brokenAnyway.add(error.line());
    }
    return program.errors().stream()
        .filter(error -> !error.where().isEmpty())
        .findFirst()
        .filter(error -> !brokenAnyway.contains(error.line()))
        .orElse(null);
  }

  private @Nullable String hintFor(CompileError error) {
    if (error.equals(refusedAddition)) {
      return CharacterHints.REFUSED_ADDITION;
    }
    int index = tokens.indexAt(error.span().start());
    if (tokens.get(index).span().start() != error.span().start()) {
      // It is inside a string or a comment.
      return error.hint();
    }
    for (Habit habit : HABITS) {
      if (habit.explains(error, tokens, index)) {
        return strict ? habit.strictHint() : habit.hint();
      }
    }
    if (error.hint() != null) {
      return error.hint();
    }
    String hint = unfinishedStatement(error, index);
    return hint != null ? hint : rawStrings.hintOnLineOf(index);
  }

  private @Nullable String unfinishedStatement(CompileError error, int index) {
    // Stray text before the error has an error of its own, which is the cause.
    if (index == 0 || tokens.get(index - 1).type().isTrivia() || tokens.hasText(index - 1, ";")) {
      return null;
    }
    String gap = tokens.gapBefore(index);
    if (DIVISOR.matcher(gap).lookingAt()) {
      return "'//' starts a comment."
          + (strict ? " Divide with '/'." : " To divide and round down, write floor(a / b).");
    }
    boolean isAtEnd =
        gap.contains("\n")
            || tokens.hasText(index, "}")
            || tokens.get(index).type() == TokenType.EOF;
    return isAtEnd && error.message().startsWith("Expect ';'")
        ? "A statement ends with ';', and the one on line "
            + tokens.lineOf(index - 1)
            + " has none."
        : null;
  }
}
