package dev.trufflelox.launcher.repl;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.ErrorReporter;
import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.Runner;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.launcher.run.SourceLoader;
import dev.trufflelox.syntax.ParseOptions;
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
  private final ParseOptions grammar;
  private final Builtins builtins;

  private Repl(Context context, ErrorReporter errors, boolean strict) {
    this.context = context;
    this.errors = errors;
    this.out = errors.streams().out();
    this.grammar = new ParseOptions(strict, /* interactive= */ true);
    this.builtins = Builtins.of(strict);
  }

  public static int run(Settings settings, Streams streams) {
    try (Terminal terminal = LineEditor.openTerminal()) {
      var input = new ProgramInput(terminal.reader());
      var runner = new Runner(settings, streams.unbuffered().reading(input));
      return runner.inContext(
          List.of(),
          context -> new Repl(context, runner.errors(), settings.isStrict()).loop(terminal, input));
    } catch (IOException e) {
      throw CommandException.couldNot("use", "the terminal", e);
    }
  }

  private int loop(Terminal terminal, ProgramInput input) {
    var completion = new Completion(context, grammar, new Members(builtins));
    LineReader editor = LineEditor.on(terminal, grammar, completion);
    // Starts the language now, so that the first entry does not wait for it.
    context.initialize(Contexts.LANGUAGE);
    terminal.handle(Terminal.Signal.INT, signal -> interrupt());
    terminal.writer().println("Truffle Lox. Type :help for help, and Ctrl-D to leave.");
    while (true) {
      try {
        var entry = new Entry(editor.readLine("> "), grammar);
        input.attach();
        OptionalInt exitCode = evaluate(entry);
        input.detach();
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
  private OptionalInt evaluate(Entry entry) {
    try {
      if (entry.isCommand()) {
        String[] words = entry.text().strip().split("\\s+", 2);
        return runCommand(words[0], words.length == 2 ? words[1] : "");
      }
      Value value = context.eval(entry.toSource());
      if (!value.isNull() || entry.endsInBareExpression()) {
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

  private OptionalInt runCommand(String command, String argument) {
    switch (command) {
      case ":help" -> {
        var help = new Help(builtins);
        out.print(argument.isEmpty() ? help.overview() : help.about(argument));
      }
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
   * Stops the running code at its next safepoint. Unlike cancelling, it leaves the context usable.
   */
  private void interrupt() {
    try {
      context.interrupt(Duration.ZERO);
    } catch (TimeoutException e) {
      throw new IllegalStateException("A duration of zero means no time limit.", e);
    }
  }
}
