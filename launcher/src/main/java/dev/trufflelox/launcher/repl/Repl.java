package dev.trufflelox.launcher.repl;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.ErrorReporter;
import dev.trufflelox.launcher.run.Runner;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.launcher.run.SourceLoader;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeoutException;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;

/** Reads, evaluates and prints, in one context that lasts the whole session. */
public final class Repl {
  private final Context context;
  private final ErrorReporter errors;
  private final PrintStream out;
  private final Entries entries;
  private final Help help;

  private Repl(Context context, ErrorReporter errors) {
    this.context = context;
    this.errors = errors;
    this.out = errors.streams().out();
    this.entries = new Entries(context);
    this.help = new Help(context);
  }

  public static int run(Settings settings, Streams streams) {
    try (Terminal terminal = LineEditor.openTerminal()) {
      var input = new ProgramInput(terminal.reader());
      var runner = new Runner(settings, streams.unbuffered().reading(input));
      return runner.inContext(
          List.of(), context -> new Repl(context, runner.errors()).converse(terminal, input));
    } catch (IOException e) {
      throw CommandException.couldNot("use", "the terminal", e);
    }
  }

  private int converse(Terminal terminal, ProgramInput input) {
    LineReader editor = LineEditor.on(terminal, entries, new Completion(context));
    terminal.handle(Terminal.Signal.INT, signal -> interrupt());
    terminal.writer().println("Truffle Lox. Type :help for help, and Ctrl-D to leave.");
    while (true) {
      try {
        String entry = editor.readLine("> ");
        input.lend();
        OptionalInt exitCode = respond(entry);
        input.takeBack();
        if (exitCode.isPresent()) {
          return exitCode.getAsInt();
        }
      } catch (UserInterruptException e) {
        // Ctrl-C at the prompt drops what was typed.
      } catch (EndOfFileException e) {
        return ExitCode.OK;
      }
    }
  }

  /** Returns an exit code when the session is over. */
  private OptionalInt respond(String entry) {
    try {
      if (Entries.isCommand(entry)) {
        String[] words = entry.strip().split("\\s+", 2);
        return obey(words[0], words.length == 2 ? words[1] : "");
      }
      Value value = context.eval(entries.sourceOf(entry));
      if (!value.isNull() || entries.isBareExpression(entry)) {
        out.println(value.isNull() ? "nil" : value.toString());
      }
    } catch (CommandException failure) {
      failure.reportTo(errors.streams());
    } catch (PolyglotException e) {
      int exitCode = errors.report(e, null);
      if (e.isExit()) {
        return OptionalInt.of(exitCode);
      }
    }
    return OptionalInt.empty();
  }

  private OptionalInt obey(String command, String argument) {
    switch (command) {
      case ":help" -> out.print(argument.isEmpty() ? help.overview() : help.about(argument));
      case ":load" -> {
        if (argument.isEmpty()) {
          throw new CommandException(ExitCode.USAGE, "Usage: :load FILE");
        }
        context.eval(SourceLoader.inFile(argument.replaceAll("^\"(.*)\"$", "$1")).load());
      }
      case ":quit" -> {
        return OptionalInt.of(ExitCode.OK);
      }
      default ->
          throw new CommandException(
              ExitCode.USAGE, "Unknown command " + command + ". Type :help for help.");
    }
    return OptionalInt.empty();
  }

  /**
   * Stops the running code at its next safepoint. Unlike cancelling, it leaves the context whole.
   */
  private void interrupt() {
    try {
      context.interrupt(Duration.ZERO);
    } catch (TimeoutException e) {
      throw new IllegalStateException("A duration of zero has no end.", e);
    }
  }
}
