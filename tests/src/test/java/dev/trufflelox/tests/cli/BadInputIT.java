package dev.trufflelox.tests.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.launcher.suite.Outcome;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them, and runs that can't go on. */
class BadInputIT extends CommandFixture {
  @Test
  void aFileFromWindowsRunsThroughAPipe() throws Exception {
    write("a.lox", "\uFEFFprint \"é\r\n日本\";\r\nprint 2;");

    assertEquals(printed("é\n日本\n2\n"), sh("lox <(cat a.lox)"));
  }

  @Test
  void anEmptyFileAndAnExecutableScriptRun() throws Exception {
    write("empty.lox", "");
    write("tool", "#!/usr/bin/env lox\nprint args();");

    assertEquals(printed("[\"a\"]\n"), sh("lox empty.lox && chmod +x tool && ./tool a"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C", "LANG=tr_TR.UTF-8 LOX_JAVA_OPTS=-Duser.language=tr"})
  void namesAndArgumentsAreUtf8InEveryLocale(String locale) throws Exception {
    assertEquals(
        printed("[\"çı İ\"]\nI1.5\n"),
        sh(
            "mkdir 'güzel ı' && cd 'güzel ı' && echo 'var i = \"i\";' >ğ.lox\n"
                + "echo 'import \"ğ.lox\" as g; print args(); print g.i.upper() + str(1.5);' >'é 1.lox'\n"
                + locale
                + " lox --diagnostics=rich 'é 1.lox' 'çı İ'; cd ..; rm -r 'güzel ı'"));
  }

  @Test
  void otherEncodingsAreRefusedByName() throws Exception {
    Files.writeString(folder.resolve("latin.lox"), "print \"é\";", ISO_8859_1);
    Files.writeString(folder.resolve("wide.lox"), "print 1;", UTF_16);
    Files.writeString(folder.resolve("bare.lox"), "print 1;", UTF_16LE);

    assertEquals(
        failed(65, "Could not read \"latin.lox\": It is not UTF-8 text.\n"), sh("lox latin.lox"));
    assertEquals(
        failed(65, "Could not read \"<stdin>\": It is not UTF-8 text.\n"), sh("lox <wide.lox"));
    assertEquals(
        failed(65, "Could not read \"bare.lox\": It is not UTF-8 text.\n"), sh("lox bare.lox"));
  }

  @Test
  void aFolderOrAMissingFileIsUnreadable() throws Exception {
    assertEquals(failed(74, "Could not read \".\": Is a directory.\n"), sh("lox ."));
    assertEquals(
        failed(74, "Could not read \"no.lox\": No such file or directory.\n"), sh("lox no.lox"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var xs = []; while (true) xs.push(xs);",
        "class Node {} var list; while (true) { var n = Node(); n.next = list; list = n; }"
      })
  void runningOutOfMemoryIsOneLine(String program) throws Exception {
    write("a.lox", "print \"before\";" + program);

    assertEquals(
        new Outcome("before\n", "Out of memory.\n", 70),
        sh("LOX_JAVA_OPTS='-Xms64m -Xmx64m -Xmn16m' lox a.lox"));
  }

  @Test
  void optionsForOtherJavaProgramsAreIgnored() throws Exception {
    assertEquals(printed("1\n"), sh("JAVA_TOOL_OPTIONS=-XX:+UseG1GC lox -e 'print 1;'"));
  }
}
