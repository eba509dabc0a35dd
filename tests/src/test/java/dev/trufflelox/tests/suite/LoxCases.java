package dev.trufflelox.tests.suite;

import static dev.trufflelox.tests.support.Project.ROOT;

import dev.trufflelox.launcher.io.LoxFiles;
import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.SourceLoader;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Finds the Lox programs to test. docs/testing.md describes the properties that it reads. */
final class LoxCases {
  private static final Path OWN_SUITE = ROOT.resolve("tests/src/test/lox");
  private static final Pattern FENCED_PROGRAM =
      Pattern.compile("^ *```lox\\R(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);

  private LoxCases() {}

  /** The project's suite, and the outside ones. */
  static List<LoxCase> inSuites() throws IOException {
    List<LoxCase> cases = new ArrayList<>(under(OWN_SUITE));
    cases.addAll(inFoldersOf("lox.suites"));
    cases.addAll(inFoldersOf("lox.bookSuites"));
    return cases;
  }

  /**
   * The part of those suites that uses only the book's Lox, and the errors that an addition has
   * replaced.
   */
  static List<LoxCase> inBookSuites() throws IOException {
    List<LoxCase> cases = new ArrayList<>(under(OWN_SUITE.resolve("core")));
    cases.addAll(under(OWN_SUITE.resolveSibling("lox-strict")));
    cases.addAll(inFoldersOf("lox.bookSuites"));
    return cases;
  }

  /** The manual's fenced programs, and those of its example files that say what they print. */
  static List<LoxCase> inManual() throws IOException {
    List<LoxCase> cases = new ArrayList<>(under(ROOT.resolve("docs/examples")));
    cases.removeIf(example -> !example.text().contains("// expect"));
    for (Path folder : List.of(ROOT, ROOT.resolve("docs"))) {
      try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder, "*.md")) {
        for (Path page : pages) {
          cases.addAll(fencedIn(page));
        }
      }
    }
    return cases;
  }

  static Stream<DynamicTest> tests(List<LoxCase> cases, ThrowingConsumer<LoxCase> test) {
    Pattern filter = Pattern.compile(System.getProperty("lox.filter", ""));
    return cases.stream()
        .filter(each -> filter.matcher(each.name()).find())
        .map(each -> DynamicTest.dynamicTest(each.name(), () -> test.accept(each)));
  }

  private static List<LoxCase> inFoldersOf(String property) throws IOException {
    List<LoxCase> cases = new ArrayList<>();
    for (String folder : System.getProperty(property, "").split(File.pathSeparator, -1)) {
      if (!folder.isEmpty()) {
        cases.addAll(under(ROOT.resolve(folder)));
      }
    }
    return cases;
  }

  static List<LoxCase> under(Path folder) throws IOException {
    return LoxFiles.programsUnder(folder).stream()
        .map(
            file ->
                new LoxCase(ROOT.relativize(file).toString(), SourceLoader.inFile(file.toString())))
        .toList();
  }

  /** Each program takes the page's path, so that its imports start from the page's folder. */
  private static List<LoxCase> fencedIn(Path page) throws IOException {
    String text = Files.readString(page);
    List<LoxCase> cases = new ArrayList<>();
    for (Matcher block = FENCED_PROGRAM.matcher(text); block.find(); ) {
      long line = text.substring(0, block.start(1)).lines().count();
      Source source =
          Source.newBuilder(Contexts.LANGUAGE, page.toFile()).content(block.group(1)).build();
      cases.add(new LoxCase(ROOT.relativize(page) + ":" + line, () -> source));
    }
    return cases;
  }
}
