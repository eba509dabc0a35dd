package dev.trufflelox;

import com.oracle.truffle.api.Option;
import dev.trufflelox.runtime.values.Tables;
import dev.trufflelox.syntax.Limits;
import org.graalvm.options.OptionCategory;
import org.graalvm.options.OptionKey;
import org.graalvm.options.OptionStability;
import org.graalvm.options.OptionType;

/** The options that start with {@code lox.}. */
@Option.Group(LoxLanguage.ID)
final class LoxOptions {
  @Option(
      name = "Strict",
      help = "The book's language exactly: no additions, and no library but clock().",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> STRICT = new OptionKey<>(false);

  @Option(
      name = "Tables",
      help = "The hash table for shapes, methods and globals.",
      usageSyntax = "linear|robin-hood|swiss",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Tables> TABLES = new OptionKey<>(Tables.LINEAR);

  @Option(
      name = "MaxCallDepth",
      help = "The depth of calls that is a stack overflow.",
      usageSyntax = "[1, inf)",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Integer> MAX_CALL_DEPTH =
      new OptionKey<>(Limits.DEFAULT_CALL_DEPTH, new OptionType<>("depth", LoxOptions::parseDepth));

  @Option(
      name = "WarmUp",
      help = "Plan the work of the compiler for a process that runs this one context.",
      category = OptionCategory.EXPERT,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> WARM_UP = new OptionKey<>(false);

  @Option(
      name = "Debuggable",
      help =
          "Keep variables where a debugger that attaches later finds them (default: if the DAP or Chrome tool is installed).",
      category = OptionCategory.EXPERT,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> DEBUGGABLE = new OptionKey<>(false);

  /** The options of one source. */
  @Option.Group(LoxLanguage.ID)
  static final class OfSource {
    @Option(
        name = "DiscardValue",
        help = "Evaluate to true, which spares the polyglot API its set-up for a Lox value.",
        category = OptionCategory.EXPERT,
        stability = OptionStability.STABLE)
    static final OptionKey<Boolean> DISCARD_VALUE = new OptionKey<>(false);

    private OfSource() {}
  }

  private LoxOptions() {}

  private static int parseDepth(String text) {
    int depth = OptionType.defaultType(Integer.class).convert(text);
    if (depth < 1) {
      throw new IllegalArgumentException("lox.MaxCallDepth must be at least 1.");
    }
    return depth;
  }
}
