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
import org.junit.jupiter.api.DynamicTest;

/** A Lox program that says in its comments what it must do. */
record LoxCase(String name, SourceLoader program) {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  /** A test that runs the program as the command does, but with the given options. */
  DynamicTest with(Map<String, String> options) {
    return DynamicTest.dynamicTest(
        name,
        () -> {
          var expectations = new Expectations(text(), Dialect.JAVA);
          var lox = new OwnInterpreter(() -> Contexts.withOwnEngine(options));
          List<String> report = expectations.check(lox.run(program, TIMEOUT));
          if (!report.isEmpty()) {
            fail(name + "\n" + String.join("\n", report));
          }
        });
  }

  String text() {
    return program.load().getCharacters().toString();
  }
}
