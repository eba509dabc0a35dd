package dev.trufflelox.launcher.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.io.HistoryFile;
import dev.trufflelox.launcher.io.Style;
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
    // JLine would take Ctrl-C both as a signal and as a key, and the later one would end the next
    // prompt too.
    System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
    return TerminalBuilder.builder()
        .provider(TerminalBuilder.PROP_PROVIDER_FFM)
        .encoding(UTF_8)
        .dumb(true)
        // Probing for these would swallow what the user has typed ahead.
        .graphemeCluster(false)
        .build();
  }

  static LineReader on(Terminal terminal, Entries entries, Completion completion) {
    LineReaderBuilder editor =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("lox")
            .completer(completion)
            .parser(
                (line, cursor, purpose) -> {
                  if (purpose == ParseContext.ACCEPT_LINE && entries.needsMoreLines(line)) {
                    throw new EOFError(-1, cursor, "The entry is unfinished.");
                  }
                  return TypedWord.at(line, cursor);
                })
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, ". ")
            // In a shell, "!" recalls history and a backslash escapes. Here they are Lox.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.INSERT_TAB, true)
            .option(LineReader.Option.AUTO_FRESH_LINE, true);
    if (Style.isColorEnabled(/* onTerminal= */ true)) {
      editor.highlighter(new Highlighting());
    }
    HistoryFile.prepare().ifPresent(file -> editor.variable(LineReader.HISTORY_FILE, file));
    return editor.build();
  }
}
