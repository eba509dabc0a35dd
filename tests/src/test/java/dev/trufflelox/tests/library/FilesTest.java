package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.io.FileSystem;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code readFile}, {@code writeFile}, and how {@code import} reads. */
class FilesTest {
  @TempDir Path folder;

  private String run(String program) {
    try (var lox = CapturedContext.in(folder)) {
      return lox.run(program);
    }
  }

  private String errorOf(String program) {
    try (var lox = CapturedContext.in(folder)) {
      return lox.errorOf(program);
    }
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @Test
  void aFileFromWindowsReadsAsAnyOther() throws IOException {
    Files.writeString(folder.resolve("my file.lox"), "\uFEFFvar s = \"é\r\n😀\";");
    assertEquals("var s = \"é\n😀\";", run("print readFile('my file.lox');"));
    assertEquals("é\n😀", run("import \"my file.lox\" as m; print m.s;"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UTF-16     | line 1 has the byte 0xFE, as in UTF-16
          UTF-16LE   | line 1 has a zero byte, as in UTF-16 or a binary file
          ISO-8859-1 | line 2 has the byte 0xE9, as in Latin-1 or a binary file
          """)
  void otherEncodingsAreNamed(Charset charset, String cause) throws IOException {
    Files.writeString(folder.resolve("a.lox"), "print 1;\nprint \"é\";", charset);
    String reason = " 'a.lox': it is not UTF-8 text (" + cause + ").";
    assertEquals("Can't read" + reason, errorOf("readFile('a.lox');"));
    try (var lox = CapturedContext.in(folder)) {
      var error = assertThrows(PolyglotException.class, () -> lox.run("import \"a.lox\" as a;"));
      assertTrue(error.isSyntaxError());
      assertEquals("[line 1] Error: Can't import" + reason, error.getMessage());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          readFile("none");        | Can't read 'none': there is no such file.
          readFile(".");           | Can't read '.': it is a folder.
          import "none" as m;      | Can't import 'none': there is no such file.
          import "." as m;         | Can't import '.': it is a folder.
          writeFile(".", "");      | Can't write '.': it is a folder.
          writeFile("no/a", "");   | Can't write 'no/a': there is no such folder.
          """)
  void aBadPathIsExplained(String program, String message) {
    assertEquals(message, errorOf(program));
    assertTrue(errorOf("readFile(chr(0));").endsWith("it is not a valid path."));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"readFile(\"%s\");", "writeFile(\"%s\", \"new\");", "import \"%s\" as m;"})
  void aPlainContextReachesNoFile(String program) throws IOException {
    Path file = Files.writeString(folder.resolve("a.lox"), "");
    try (var lox = new CapturedContext(Context.newBuilder("lox"))) {
      String message = lox.errorOf(program.formatted(file));
      assertTrue(
          message.endsWith(file + "': the host program does not allow access to it."), message);
    }
    assertEquals("", Files.readString(file));
  }

  @Test
  void writingFollowsLinksAndKeepsPermissions() throws IOException {
    var permissions = PosixFilePermissions.fromString("rwxr-----");
    Path file = Files.writeString(folder.resolve("file"), "old and long");
    Files.setPosixFilePermissions(file, permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
    Files.createSymbolicLink(folder.resolve("dangling"), Path.of("made"));
    run("writeFile('link', 'é😀'); writeFile('dangling', 'new');");
    assertEquals("é😀", Files.readString(file));
    assertEquals("new", Files.readString(folder.resolve("made")));
    assertEquals(permissions, Files.getPosixFilePermissions(file));
    assertTrue(Files.isSymbolicLink(link));
    assertEquals(List.of("dangling", "file", "link", "made"), names());
  }

  @Test
  void everyHardLinkGetsTheNewText() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old and long");
    Path twin = Files.createLink(folder.resolve("twin"), file);
    Files.createSymbolicLink(folder.resolve("link"), Path.of("twin"));
    run("writeFile('file', 'short');");
    assertEquals("short", Files.readString(twin));
    run("writeFile('link', 'longer than ever before');");
    assertEquals("longer than ever before", Files.readString(file));
    assertEquals(List.of("file", "link", "twin"), names());
  }

  @Test
  void theParentOfALinkIsThatOfItsTarget() throws IOException {
    Files.createDirectories(folder.resolve("real/inner"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("real/inner"));
    Files.createSymbolicLink(folder.resolve("indirect"), Path.of("link/../copy"));
    run(
        """
        writeFile("link/../m.lox", "var n = 1;");
        import "./link/./../inner/../m.lox" as m;
        writeFile("indirect", readFile("link/../../real/m.lox") + str(m.n));
        """);
    assertEquals("var n = 1;1", Files.readString(folder.resolve("real/copy")));
    assertEquals(List.of("indirect", "link", "real"), names());
  }

  @Test
  void aLoopOfLinksIsAnError() throws IOException {
    Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertTrue(errorOf("writeFile('loop', '');").startsWith("Can't write 'loop': "));
    assertEquals(List.of("loop"), names());
  }

  /** A context on the real files, in which one operation fails. */
  private CapturedContext failingAt(String operation, IOException failure) {
    FileSystem files =
        Overrides.failing(FileSystem.class, FileSystem.newDefaultFileSystem(), operation, failure);
    return new CapturedContext(
        CapturedContext.builder()
            .allowIO(IOAccess.newBuilder().fileSystem(files).build())
            .currentWorkingDirectory(folder));
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    try (var lox = failingAt("move", new IOException("the disk is full"))) {
      assertEquals(
          "Can't write 'file': the disk is full.", lox.errorOf("writeFile('file', 'new');"));
    }
    assertEquals("old", Files.readString(file));
    assertEquals(List.of("file"), names());
  }

  @Test
  void aForbiddenFileIsExplained() throws IOException {
    Files.writeString(folder.resolve("file"), "old");
    try (var lox = failingAt("newByteChannel", new AccessDeniedException("file"))) {
      assertEquals("Can't read 'file': permission denied.", lox.errorOf("readFile('file');"));
      assertEquals("Can't write 'file': permission denied.", lox.errorOf("writeFile('file', '');"));
    }
  }
}
