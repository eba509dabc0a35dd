package dev.trufflelox.tests.suite;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Runs the Lox suites and the manual's programs with the compiler off. */
class InterpretedSuiteTest {
  @TestFactory
  Stream<DynamicContainer> onEachTable() throws IOException {
    List<LoxCase> cases = LoxCases.inSuites();
    return Stream.of("linear", "robin-hood", "swiss")
        .map(
            tables ->
                dynamicContainer(tables, LoxCases.tests(cases, interpreted("lox.Tables", tables))));
  }

  @TestFactory
  Stream<DynamicTest> strictly() throws IOException {
    return LoxCases.tests(LoxCases.inBookSuites(), interpreted("lox.Strict", "true"));
  }

  @TestFactory
  Stream<DynamicTest> manual() throws IOException {
    return LoxCases.tests(LoxCases.inManual(), interpreted("lox.Strict", "false"));
  }

  private static ThrowingConsumer<LoxCase> interpreted(String option, String value) {
    return each -> each.assertPassesWith(Map.of("engine.Compilation", "false", option, value));
  }
}
