package dev.trufflelox.tests.embedding;

import static dev.trufflelox.tests.support.Project.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.trufflelox.tests.support.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds docs/examples/embedding against the installed artifacts, and runs it in every way. */
class OutsideProjectIT {
  /** The build has installed the project here, so that the user's own repository is left alone. */
  private static final Path REPOSITORY = ROOT.resolve("tests/target/repository");

  private static final String ANSWERS =
      """
      12 items: 5800 cents
      200000 items: 80001000 cents
      2000000000 items: the rule took too long
      """;

  @TempDir static Path project;

  @BeforeAll
  static void build() throws IOException, InterruptedException {
    Path example = ROOT.resolve("docs/examples/embedding");
    try (Stream<Path> files = Files.walk(example)) {
      for (Path file : files.filter(Files::isRegularFile).map(example::relativize).toList()) {
        if (!file.startsWith("target")) {
          Files.createDirectories(project.resolve(file).getParent());
          Files.copy(example.resolve(file), project.resolve(file));
        }
      }
    }
    ProcessBuilder maven =
        new ProcessBuilder(
            System.getProperty("maven.home") + "/bin/mvn",
            "-B",
            "-q",
            "-Dmaven.repo.local=" + REPOSITORY,
            "package");
    maven.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (a, b) -> a + " " + b);
    Jvm.output(maven.directory(project.toFile()));
  }

  private static List<String> launch(String how, String main) {
    Path target = project.resolve("target");
    String jars = target.resolve("rules.jar") + File.pathSeparator + target.resolve("lib");
    return switch (how) {
      case "class path" -> List.of("-cp", jars + "/*", "example.rules." + main);
      case "module path" -> List.of("-p", jars, "-m", "example.rules/example.rules." + main);
      default -> List.of("-jar", target.resolve("rules-all.jar").toString());
    };
  }

  private static String interpret(List<String> launch) throws IOException, InterruptedException {
    Path jdk = Path.of(System.getProperty("lox.jdk17"));
    assumeTrue(
        Files.readString(jdk.resolve("release")).contains("JAVA_VERSION=\"17"),
        "Run Maven on JDK 17, or give that JDK's folder as -Dlox.jdk17.");
    List<String> arguments =
        new ArrayList<>(List.of("-Dpolyglot.engine.WarnInterpreterOnly=false"));
    arguments.addAll(launch);
    return Jvm.java(jdk, arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"class path", "module path", "fat jar"})
  void interpretsOnJdk17(String how) throws Exception {
    assertEquals(ANSWERS, interpret(launch(how, "Service")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"class path", "module path", "fat jar"})
  void compilesOnJdk25WithTheDocumentedOptions(String how) throws Exception {
    List<String> documented =
        List.of(
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:+EnableJVMCI",
            "--upgrade-module-path=target/compiler",
            "--enable-native-access="
                + (how.equals("module path") ? "org.graalvm.truffle" : "ALL-UNNAMED"),
            "--sun-misc-unsafe-memory-access=allow");
    documented.forEach(
        option -> assertTrue(Project.manual("embedding.md").contains(option), option));
    Path log = project.resolve(how + ".log");
    List<String> command = new ArrayList<>(List.of(Jvm.THIS_JDK.resolve("bin/java").toString()));
    command.addAll(documented);
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Dpolyglot.engine.AllowExperimentalOptions=true",
            "-Dpolyglot.engine.BackgroundCompilation=false",
            "-Dpolyglot.engine.CompilationFailureAction=Throw",
            "-Dpolyglot.engine.CompileOnly=price",
            "-Dpolyglot.engine.TraceCompilation=true",
            "-Dpolyglot.log.file=" + log));
    command.addAll(launch(how, "Service"));
    assertEquals(ANSWERS, Jvm.output(new ProcessBuilder(command).directory(project.toFile())));
    assertTrue(Files.readString(log).contains("opt done"));
  }

  @Test
  void theManualStartsWithAnExampleThatRuns() throws Exception {
    String hello = Files.readString(project.resolve("src/main/java/example/rules/Hello.java"));
    assertTrue(Project.manual("embedding.md").contains(hello.substring(hello.indexOf("import"))));
    assertEquals("48\n", interpret(launch("class path", "Hello")));
  }

  @ParameterizedTest
  @CsvSource({
    "language, lox-language, LoxLanguage",
    "syntax, lox-syntax, Parser",
    "runtime-tables, runtime-tables, SwissMap"
  })
  void sourcesAndJavadocAreReadyToInstall(String module, String artifact, String className)
      throws IOException {
    for (Map.Entry<String, String> kind :
        Map.of("sources", ".java", "javadoc", ".html").entrySet()) {
      String version = System.getProperty("lox.version");
      String name = artifact + "-" + version + "-" + kind.getKey() + ".jar";
      Path jar = ROOT.resolve(Path.of(module, "target", name));
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        assertTrue(
            zip.stream().anyMatch(e -> e.getName().endsWith("/" + className + kind.getValue())),
            name);
      }
    }
  }
}
