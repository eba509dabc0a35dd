package dev.trufflelox.tests.suite;

import dev.trufflelox.tests.support.Project;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the many cases of the standard modules, in the interpreter only. They test plain Java, which
 * the JIT does not touch, and the main suite has a case for the modules' nodes.
 */
class StandardModulesTest {
  @TestFactory
  Stream<DynamicTest> inTheInterpreter() throws IOException {
    return LoxCases.tests(
        LoxCases.under(Project.ROOT.resolve("tests/src/test/modules")),
        each -> each.assertPassesWith(Map.of("engine.Compilation", "false")));
  }
}
