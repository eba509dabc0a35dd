package dev.trufflelox.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code lox check}, which reports what a run would, but with no engine. */
class CheckCommandIT extends CommandFixture {
  @ParameterizedTest
  @ValueSource(strings = {"book", "rich"})
  void itReportsExactlyAsARunDoes(String style) throws Exception {
    write("a.lox", "\uFEFFprint “1;\r\nvar 名前 = \"日本\" 1;\r\nprint (1\r\n");
    write("b.lox", "print 1;\r{ var a; var a; }");
    Files.writeString(folder.resolve("c.lox"), "print 1;", UTF_16LE);
    sh("ln -s a.lox link.lox");

    for (String input : new String[] {"./link.lox", "- <b.lox", "c.lox"}) {
      String arguments = "--diagnostics=" + style + " " + input;
      assertEquals(failed(65, sh("lox " + arguments).err()), sh("lox check " + arguments));
    }
  }

  @Test
  void itLoadsNoTruffle() throws Exception {
    write("a.lox", "print 1");

    sh(
        "LOX_CACHE=off LOX_JAVA_OPTS=-Xlog:class+load:file=classes lox check --diagnostics=rich a.lox");

    assertContains("dev.trufflelox.syntax.Parser", read("classes"));
    assertFalse(read("classes").contains("com.oracle.truffle."));
  }

  @Test
  void strictModeIsTakenInEitherSpellingAndATypoIsRefused() throws Exception {
    write("a.lox", "print 7 % 2;");

    assertEquals(printed(""), sh("lox check --lox.Strict=false a.lox"));
    assertEquals(65, sh("lox check --strict a.lox").exitCode());
    assertEquals(65, sh("lox --lox.Strict check a.lox").exitCode());
    assertEquals(64, sh("lox check --lox.Strcit a.lox").exitCode());
  }
}
