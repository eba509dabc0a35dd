package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.notification.Failure;

/** Runs Truffle's compatibility kit, which is written for JUnit 4, on {@link TckProvider}. */
class TckTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Value",
        "IdentityFunction",
        "Expression",
        "Statement",
        "Script",
        "ErrorType",
        "InvalidSyntax",
        "InlineExecution"
      })
  void passes(String suite) throws ClassNotFoundException {
    Result result =
        JUnitCore.runClasses(Class.forName("com.oracle.truffle.tck.tests." + suite + "Test"));
    assertEquals(List.of(), result.getFailures().stream().limit(5).map(Failure::getTrace).toList());
    assertTrue(result.getRunCount() > 0);
  }
}
