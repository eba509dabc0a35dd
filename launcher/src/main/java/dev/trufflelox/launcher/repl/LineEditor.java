package dev.trufflelox.launcher.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.io.HistoryFile;
import dev.trufflelox.launcher.io.Style;
import dev.trufflelox.syntax.ParseOptions;
import java.io.IOException;
import org.jline.reader.EOFError;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Parser.ParseContext;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Sets up JLine for Lox. */
final class LineEditor {
  private LineEditor() {}

  static Terminal openTerminal() throws IOException {
    // Otherwise JLine sees one Ctrl-C twice, as a signal and as a key, and drops the next entry
    // too.
    System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
    return TerminalBuilder.builder()
        .provider(TerminalBuilder.PROP_PROVIDER_FFM)
        .encoding(UTF_8)
        .dumb(true)
        // Asking the terminal whether it supports these would discard keys typed ahead.
        .graphemeCluster(false)
        .build();
  }

  static LineReader on(Terminal terminal, ParseOptions grammar, Completion completion) {
    LineReaderBuilder editor =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("lox")
            .completer(completion)
            .parser(
                (line, cursor, purpose) -> {
                  if (purpose == ParseContext.ACCEPT_LINE
                      && new Entry(line, grammar).needsMoreLines()) {
                    throw new EOFError(-1, cursor, "The entry is unfinished.");
                  }
                  return TypedWord.at(line, cursor);
                })
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, ". ")
            // "!" and the backslash are Lox syntax, not the history and escape keys of a shell.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.INSERT_TAB, true)
            .option(LineReader.Option.AUTO_FRESH_LINE, true);
    if (Style.isColorEnabled(/* onTerminal= */ true)) {
      editor.highlighter(new SyntaxHighlighter(grammar.strict()));
    }
    HistoryFile.prepare().ifPresent(file -> editor.variable(LineReader.HISTORY_FILE, file));
    return editor.build();
  }
}
