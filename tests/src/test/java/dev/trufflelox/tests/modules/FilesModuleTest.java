package dev.trufflelox.tests.modules;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesModuleTest {
  private static final String PASS_THE_ENCODING =
      " Pass the file's encoding, such as \"windows-1252\" or \"UTF-16\", as the encoding argument.";

  @TempDir Path folder;
  private CapturedContext lox;

  @BeforeEach
  void open() {
    lox = CapturedContext.in(folder);
    lox.run("import \"lox:files\" as files;");
  }

  @AfterEach
  void close() {
    lox.close();
  }

  @Test
  void readChangesNothingAndLinesDropsTheMarks() throws IOException {
    String text = "\uFEFFa\r\n\r\né\rb\n";
    Files.writeString(folder.resolve("f"), text);
    assertEquals(text, lox.valueOf("files.read('f')").asString());
    assertEquals("a||é\rb", lox.valueOf("List(files.lines('f')).join('|')").asString());
    assertEquals(
        "3 3",
        lox.run("var all = files.lines('f'); print '${List(all).length} ${List(all).length}';"));
    assertEquals("a", lox.valueOf("all").getIterator().getIteratorNextElement().asString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
  void aFileOfManyBlocksSurvivesItsEncoding(String encoding) throws IOException {
    String line = encoding.startsWith("UTF") ? "é€😀x" : "é€";
    assertEquals(
        "true\nSet([\"" + line + "\"]) 70000",
        lox.run(
            """
            var text = '%s\\r\\n'.repeat(70000);
            var encoding = "%s";
            files.write("f", text, encoding);
            print files.read("f", encoding) == text;
            var lines = List(files.lines("f", encoding));
            print '${Set(lines)} ${lines.length}';
            """
                .formatted(line, encoding)));
    assertArrayEquals(
        (line + "\r\n").repeat(70_000).getBytes(encoding), Files.readAllBytes(folder.resolve("f")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"files.read('f'%s);", "for (var line in files.lines('f'%s)) {}"})
  void bytesThatDoNotFitNameTheArgument(String program) throws IOException {
    Files.writeString(folder.resolve("f"), "a\nZürich", StandardCharsets.ISO_8859_1);
    assertEquals(
        "Can't read 'f': it is not UTF-8 text (line 2 has the byte 0xFC, as in Latin-1 or a binary file)."
            + PASS_THE_ENCODING,
        lox.errorOf(program.formatted("")));
    assertEquals(
        "Can't read 'f': it is not US-ASCII text (line 2 has the byte 0xFC)." + PASS_THE_ENCODING,
        lox.errorOf(program.formatted(", 'ascii'")));
  }

  @Test
  void foldersAreMadeListedRenamedAndRemoved() {
    assertEquals(
        "[\"B\", \"b\", \"é\"]\n12\n[true, true, false, false, false]",
        lox.run(
            """
            files.makeFolder("a/b");
            files.makeFolder("a/b");
            files.append("a/é", "1");
            files.append("a/é", "2");
            files.write("a/B", "");
            files.rename("a", "c");
            print files.list("c");
            print files.read("c/é");
            files.remove("c/b");
            print [files.exists("c/B"), files.isFolder("c"), files.isFolder("c/B"), files.exists("c/b"), files.exists("")];
            """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rename("new", "d/old")        | Can't rename 'new' to 'd/old': that name is taken.
          rename("none", "x")           | Can't rename 'none' to 'x': there is nothing to rename.
          rename("new", "none/x")       | Can't rename 'new' to 'none/x': there is no such folder.
          remove("d")                   | Can't remove 'd': the folder is not empty.
          remove("none")                | Can't remove 'none': there is no such file.
          remove("")                    | Can't remove '': it is not a valid path.
          makeFolder("new")             | Can't make the folder 'new': that name is taken.
          list("new")                   | Can't list 'new': it is not a folder.
          list("none")                  | Can't list 'none': there is no such folder.
          lines("none")                 | Can't read 'none': there is no such file.
          lines("d")                    | Can't read 'd': it is a folder.
          append("none/x", "")          | Can't append to 'none/x': there is no such folder.
          write("new", "€", "latin1")   | Can't write 'new': the encoding ISO-8859-1 has no '€', which is on line 1.
          write("new", "", "ISO-2022-CN") | Can't write 'new': the encoding ISO-2022-CN can only be read.
          write("new", "", "ANSI")      | Unknown encoding 'ANSI'. Some known ones are UTF-8, UTF-16, ISO-8859-1 and windows-1252.
          read("new", nil)              | read() expects a string but got nil.
          """)
  void aFailureSaysWhyAndLosesNothing(String call, String message) {
    lox.run("files.makeFolder('d'); files.write('d/old', 'old'); files.write('new', 'new');");
    assertEquals(message, lox.errorOf("files." + call + ";"));
    assertEquals("oldnew", lox.run("print files.read('d/old') + files.read('new');"));
  }

  @Test
  void aFileThatIsReplacedUnderALoopIsAnError() {
    lox.run("var text = 'line\\n'.repeat(1e5); files.write('f', text); var isFirst = true;");
    assertEquals(
        "Can't read 'f': it was replaced while its lines were being read.",
        lox.errorOf(
            "for (var line in files.lines('f')) { if (isFirst) files.write('f', text); isFirst = false; }"));
  }

  @Test
  void aLoopThatIsLeftHoldsNoFileOpen() throws IOException {
    Path descriptors = Path.of("/proc/self/fd");
    assumeTrue(Files.isDirectory(descriptors));
    lox.run("files.write('f', 'line\\n'.repeat(1e5)); for (var line in files.lines('f')) break;");
    Path file = folder.resolve("f").toRealPath();
    try (Stream<Path> open = Files.list(descriptors)) {
      assertEquals(List.of(), open.filter(descriptor -> leadsTo(descriptor, file)).toList());
    }
  }

  private static boolean leadsTo(Path descriptor, Path file) {
    try {
      return Files.readSymbolicLink(descriptor).equals(file);
    } catch (IOException closedSince) {
      return false;
    }
  }
}
