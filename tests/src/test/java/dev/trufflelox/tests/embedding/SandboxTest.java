package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a script can reach in {@code Context.create("lox")}: nothing that it was not given. */
public class SandboxTest extends EmbeddedLox {
  public static final class Service {
    @HostAccess.Export
    public int allowed() {
      return 1;
    }

    public int hidden() {
      return 2;
    }

    @HostAccess.Export
    public void fail() {
      throw new IllegalStateException("closed");
    }
  }

  @TempDir Path folder;

  @Override
  Context.Builder builder() {
    return Context.newBuilder("lox");
  }

  @ParameterizedTest
  @ValueSource(strings = {"readFile(\"%s\");", "writeFile(\"%s\", \"\");", "import \"%s\" as m;"})
  void noFileIsReachedOrEvenKnownToExist(String statement) throws IOException {
    Path file = Files.writeString(folder.resolve("a.lox"), "var secret = 1;");
    String present = failure(statement.replace("%s", file.toString())).getMessage();
    String absent =
        failure(statement.replace("%s", folder.resolve("b.lox").toString())).getMessage();
    assertEquals(present, absent.replace("b.lox", "a.lox"));
    assertEquals("var secret = 1;", Files.readString(file));
    assertFalse(Files.exists(folder.resolve("b.lox")));
  }

  @Test
  void aScriptFromAFileCannotImportItsNeighbour() throws IOException {
    Files.writeString(folder.resolve("other.lox"), "var secret = 1;");
    Path main = Files.writeString(folder.resolve("main.lox"), "import \"other.lox\" as m;");
    Source source = Source.newBuilder("lox", main.toFile()).build();
    PolyglotException e = assertThrows(PolyglotException.class, () -> context.eval(source));
    assertTrue(e.getMessage().startsWith("Can't import 'other.lox'"), e::toString);
  }

  @Test
  void noClassIsReached() {
    assertFails(
        "Can't use Java class 'java.lang.String': Host class access is not allowed.",
        "javaType(\"java.lang.String\");");
    bind("service", new Service());
    assertShows("1", "service.allowed()");
    assertFails("Undefined property 'hidden'.", "service.hidden();");
    assertFails("Undefined property 'getClass'.", "service.getClass();");
    assertFails(
        "Undefined property 'getClass'.",
        "try { service.fail(); } catch (e) { e.cause.getClass(); }");
  }

  @Test
  void exitEndsOnlyItsOwnContext() {
    assertEquals(9, failure("exit(9);").getExitStatus());
    try (Context next = Context.create("lox")) {
      assertEquals(2, next.eval("lox", "1 + 1;").asInt());
    }
  }

  @Test
  void inputAndOutputAreTheEmbedders() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ByteArrayInputStream in = new ByteArrayInputStream("é\n".getBytes(StandardCharsets.UTF_8));
    try (Context piped = builder().in(in).out(out).err(err).build()) {
      piped.eval("lox", "print readLine(); print_error(1);");
    }
    assertEquals("é\n", out.toString(StandardCharsets.UTF_8));
    assertEquals("1\n", err.toString(StandardCharsets.UTF_8));
  }
}
