package dev.trufflelox.tests.suite;

import static org.junit.jupiter.api.Assertions.fail;

import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.SourceLoader;
import dev.trufflelox.launcher.suite.Dialect;
import dev.trufflelox.launcher.suite.Expectations;
import dev.trufflelox.launcher.suite.OwnInterpreter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;

/** A Lox program that says in its comments what it must do. */
record LoxCase(String name, SourceLoader program) {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  /** Runs the program as the command does, but with the given options. */
  void assertPassesWith(Map<String, String> options) throws InterruptedException, TimeoutException {
    assertPassesIn(() -> Contexts.withOwnEngine(options));
  }

  /** Runs the program in a new context. */
  void assertPassesIn(Supplier<Context.Builder> contexts)
      throws InterruptedException, TimeoutException {
    var expectations = new Expectations(text(), Dialect.JAVA);
    List<String> report = expectations.check(new OwnInterpreter(contexts).run(program, TIMEOUT));
    if (!report.isEmpty()) {
      fail(name + "\n" + String.join("\n", report));
    }
  }

  /** The same case, holding its source: an engine keeps a source's code only while it is held. */
  LoxCase loaded() {
    Source source = program.load();
    return new LoxCase(name, () -> source);
  }

  String text() {
    return program.load().getCharacters().toString();
  }
}
