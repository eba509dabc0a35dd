package dev.trufflelox.tests.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.io.FileSystem;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imports and the file builtins on the file systems that an embedder can give a context. */
class HostFileSystemsTest {
  private static final String NOT_ALLOWED = "the host program does not allow access to it.";
  private static final FileSystem REAL = FileSystem.newDefaultFileSystem();

  @TempDir Path outside;
  private Path granted;

  @BeforeEach
  void layOut() throws IOException {
    outside = outside.toRealPath();
    granted = Files.createDirectory(outside.resolve("my data"));
    Files.writeString(granted.resolve("a.lox"), "import \"b.lox\" as b; var n = b.n + 1;");
    Files.writeString(granted.resolve("b.lox"), "var n = 1;");
    Files.writeString(outside.resolve("secret"), "secret");
  }

  private static FileSystem granting(Predicate<Path> paths, FileSystem files) {
    return FileSystem.newCompositeFileSystem(
        FileSystem.newDenyIOFileSystem(), FileSystem.Selector.of(files, paths));
  }

  private FileSystem grantingTheFolder() {
    return granting(path -> path.startsWith(granted), REAL);
  }

  private static Context.Builder on(FileSystem files) {
    return CapturedContext.builder().allowIO(IOAccess.newBuilder().fileSystem(files).build());
  }

  private CapturedContext inFolderOn(FileSystem files) {
    return new CapturedContext(on(files).currentWorkingDirectory(granted));
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(granted)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  private static void assertEndsWith(String ending, String message) {
    assertTrue(message.endsWith(ending), message);
  }

  /** Makes a file, lengthens it, shortens it, and imports. */
  private static void assertAllOfItWorks(CapturedContext lox) {
    assertEquals(
        "é\nlonger\n\n2",
        lox.run(
            """
            for (var text in ["é", "longer", ""]) { writeFile("f", text); print readFile("f"); }
            import "a.lox" as a;
            print a.n;
            """));
  }

  @Test
  void aGrantedFolderWorksAndKeepsPermissions() throws IOException {
    var permissions = PosixFilePermissions.fromString("rw-------");
    try (var lox = inFolderOn(grantingTheFolder())) {
      assertAllOfItWorks(lox);
      Files.setPosixFilePermissions(granted.resolve("f"), permissions);
      assertAllOfItWorks(lox);
    }
    assertEquals(permissions, Files.getPosixFilePermissions(granted.resolve("f")));
    assertEquals(List.of("a.lox", "b.lox", "f"), names());
  }

  @Test
  void singleGrantedFilesWork() throws IOException {
    try (var lox =
        inFolderOn(granting(path -> path.toString().matches(".*/(my data|f|[ab]\\.lox)"), REAL))) {
      assertAllOfItWorks(lox);
      assertEndsWith(NOT_ALLOWED, lox.errorOf("writeFile('g', '');"));
    }
    assertEquals(List.of("a.lox", "b.lox", "f"), names());
  }

  @ParameterizedTest
  @ValueSource(strings = {"../secret", "../new", "/dev/stdin", "/dev/stdout", "/proc/self/fd/2"})
  void nothingOutsideTheGrantIsReached(String path) throws IOException {
    try (var lox = inFolderOn(grantingTheFolder())) {
      for (String use :
          List.of("readFile('%s');", "writeFile('%s', 'x');", "import \"%s\" as m;")) {
        assertEndsWith(NOT_ALLOWED, lox.errorOf(use.formatted(path)));
      }
    }
    assertEquals("secret", Files.readString(outside.resolve("secret")));
    assertFalse(Files.exists(outside.resolve("new")));
  }

  @Test
  void aReadOnlyFileSystemIsOnlyRead() throws IOException {
    try (var lox = inFolderOn(FileSystem.newReadOnlyFileSystem(REAL))) {
      assertEquals(
          "2var n = 1;", lox.run("import \"a.lox\" as a; write(a.n); print readFile('b.lox');"));
      assertEndsWith("permission denied.", lox.errorOf("writeFile('b.lox', '');"));
      assertEndsWith("permission denied.", lox.errorOf("writeFile('/dev/stdout', 'x');"));
      assertEndsWith(NOT_ALLOWED, lox.errorOf("writeFile('new', '');"));
    }
    assertEquals("var n = 1;", Files.readString(granted.resolve("b.lox")));
    assertEquals(List.of("a.lox", "b.lox"), names());
  }

  @ParameterizedTest
  @ValueSource(strings = {"move", "setAttribute", "readSymbolicLink"})
  void aFileSystemMayLackAnOptionalOperation(String operation) throws IOException {
    Path file = Files.writeString(granted.resolve("linked"), "old");
    var permissions = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(file, permissions);
    Files.createSymbolicLink(granted.resolve("f"), file);
    FileSystem lacking =
        Overrides.failing(FileSystem.class, REAL, operation, new UnsupportedOperationException());

    try (var lox = inFolderOn(lacking)) {
      assertAllOfItWorks(lox);
    }
    assertEquals("", Files.readString(file));
    assertEquals(permissions, Files.getPosixFilePermissions(file));
    assertEquals(List.of("a.lox", "b.lox", "f", "linked"), names());
  }

  @Test
  void aZipArchiveWorks() throws IOException {
    try (var zip = FileSystems.newFileSystem(outside.resolve("a.zip"), Map.of("create", "true"))) {
      Files.copy(granted.resolve("a.lox"), zip.getPath("/a.lox"));
      Files.copy(granted.resolve("b.lox"), zip.getPath("/b.lox"));
      try (var lox = new CapturedContext(on(FileSystem.newFileSystem(zip)))) {
        assertAllOfItWorks(lox);
      }
    }
  }

  @Test
  void aWriteInPlaceThatFailsIsUndone() throws IOException {
    Path file = Files.writeString(granted.resolve("f"), "old");
    FileSystem small =
        Overrides.of(
            FileSystem.class,
            REAL,
            "newByteChannel",
            (arguments, real) -> holdingFiveBytes((SeekableByteChannel) real.call()));

    try (var lox = inFolderOn(granting(path -> !path.toString().endsWith(".tmp"), small))) {
      assertEquals("Can't write 'f': it is full.", lox.errorOf("writeFile('f', 'too long');"));
      assertEquals("Can't write 'g': it is full.", lox.errorOf("writeFile('g', 'too long');"));
    }
    assertEquals("old", Files.readString(file));
    assertEquals(List.of("a.lox", "b.lox", "f"), names());
  }

  private static SeekableByteChannel holdingFiveBytes(SeekableByteChannel channel) {
    return Overrides.of(
        SeekableByteChannel.class,
        channel,
        "write",
        (arguments, real) -> {
          if (channel.position() == 5) {
            throw new IOException("it is full");
          }
          return channel.write(ByteBuffer.wrap(new byte[] {((ByteBuffer) arguments[0]).get()}));
        });
  }

  @Test
  void aMainSourceOutsideTheGrantImportsFromInside() throws IOException {
    Path main =
        Files.writeString(outside.resolve("main.lox"), "import \"my data/a.lox\" as a; print a.n;");
    Source source = Source.newBuilder("lox", main.toFile()).build();

    assertEquals(List.of("2"), CapturedContext.linesOf(source, on(grantingTheFolder())));
  }

  @Test
  void aUrlWithASpaceImportsItsNeighbour() throws IOException {
    Path main = Files.writeString(granted.resolve("main.lox"), "import \"a.lox\" as a; print a.n;");
    Source source = Source.newBuilder("lox", main.toUri().toURL()).build();

    assertEquals(List.of("2"), CapturedContext.linesOf(source, on(REAL)));
    assertEquals(List.of("2"), CapturedContext.linesOf(source, on(grantingTheFolder())));
  }

  @Test
  void theStandardPathsAreTheContextsOwnStreams() {
    var input = new ByteArrayInputStream("a\nb\nc".getBytes(UTF_8));
    try (var lox = new CapturedContext(on(REAL).in(input))) {
      assertEquals(
          "a\nb\nc!",
          lox.run(
              """
              print readLine();
              writeFile("/dev/stdout", readFile("/dev/stdin"));
              writeFile("/dev/stderr", "!");
              """));
    }
  }
}
