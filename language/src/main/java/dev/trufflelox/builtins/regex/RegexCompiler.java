package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.ErrorInstances;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles an engine's patterns, and remembers the recent ones with their machine code. */
public final class RegexCompiler {
  private static final String TREGEX = "regex";
  private static final int MAX_REMEMBERED = 256;

  private final Map<List<String>, CompiledPattern> recent =
      new LinkedHashMap<>(MAX_REMEMBERED, 0.75f, /* accessOrder= */ true);

  private final SearchRootNode searcher = new SearchRootNode(Language.get(null));

  private RegexCompiler() {}

  public static LoxRegex compile(LoxString pattern, String flags, Node location) {
    RegexCompiler compiler =
        LoxContext.get(location).engineStates().get(RegexCompiler.class, RegexCompiler::new);
    return new LoxRegex(
        pattern, compiler.recallOrParse(pattern, flags, location), compiler.searcher);
  }

  private CompiledPattern recallOrParse(LoxString pattern, String flags, Node location) {
    List<String> key = List.of(pattern.text(), flags);
    CompiledPattern compiled = recall(key);
    if (compiled == null) {
      compiled = new CompiledPattern(parse(pattern.text(), flags, location));
      remember(key, compiled);
    }
    return compiled;
  }

  private synchronized @Nullable CompiledPattern recall(List<String> key) {
    return recent.get(key);
  }

  private synchronized void remember(List<String> key, CompiledPattern compiled) {
    recent.put(key, compiled);
    if (recent.size() > MAX_REMEMBERED) {
      recent.remove(recent.keySet().iterator().next());
    }
  }

  private static Object parse(String pattern, String flags, Node location) {
    for (int flag : flags.codePoints().toArray()) {
      if (Dialect.FLAGS.indexOf(flag) < 0) {
        String hint = flag == 'g' ? " findAll() and replace() take every match without one." : "";
        throw Errors.error(
            location,
            "Unknown flag '" + Character.toString(flag) + "': the flags are i, m and s." + hint);
      }
    }
    Dialect dialect = new Dialect(pattern, flags);
    if (dialect.isNestedTooDeeply()) {
      throw Errors.error(
          location,
          "Bad pattern: its groups are nested more than " + Dialect.MAX_NESTING + " deep.");
    }
    Source source =
        Source.newBuilder(TREGEX, dialect.source(), "pattern")
            .option("regex.Encoding", "UTF-8")
            .internal(true)
            .build();
    Object compiled;
    try {
      compiled = LoxContext.get(location).env().parseInternal(source).call(location);
    } catch (AbstractTruffleException e) {
      throw ErrorInstances.isCatchable(e) || isParseError(e) ? badPattern(e, dialect, location) : e;
    }
    if (InteropLibrary.getUncached().isNull(compiled)) {
      throw Errors.error(location, "Bad pattern: it is too large to compile.");
    }
    return compiled;
  }

  private static boolean isParseError(AbstractTruffleException failure) {
    try {
      return InteropLibrary.getUncached().getExceptionType(failure) == ExceptionType.PARSE_ERROR;
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  private static LoxError badPattern(
      AbstractTruffleException failure, Dialect dialect, Node location) {
    int position;
    try {
      position = InteropLibrary.getUncached().getSourceLocation(failure).getCharIndex();
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
    String cause = reword(String.valueOf(failure.getMessage()));
    int index =
        cause.endsWith("never closed")
            ? dialect.indexOfUnclosed()
            : dialect.indexInPattern(position);
    return Errors.error(location, "Bad pattern at index " + index + ": " + cause + ".");
  }

  private static String reword(String message) {
    return switch (message) {
      case "Unterminated group" -> "a '(' is never closed";
      case "Unterminated character class", "Unterminated character range" ->
          "a '[' is never closed";
      case "Unmatched ')'" -> "a ')' closes nothing";
      case "Quantifier without target", "Quantifier on quantifier" -> "there is nothing to repeat";
      case "Ends with an unfinished escape sequence" -> "it ends with a backslash";
      case "Invalid escape" -> "there is no such escape";
      case "Invalid character class" -> "a '-' in brackets must be between two characters, or last";
      case "Range out of order in character class" -> "a range in brackets runs backwards";
      case "Numbers out of order in {} quantifier" -> "the first count in braces is the greater";
      case "Missing capture group for backreference" -> "it refers to a group that it lacks";
      default -> Character.toLowerCase(message.charAt(0)) + message.substring(1);
    };
  }
}
