package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.launcher.suite.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The archive, away from the checkout. */
class InstallIT extends CommandFixture {
  @Test
  void runsWhereverItIsUnpacked() throws Exception {
    String archive = "'" + DISTRIBUTION.getParent() + "'/truffle-lox-*.tar.gz";
    assertEquals(printed(""), sh("mkdir 'my tools é' && tar -C my* -xzf " + archive));
    // A file in the place of the cache's folder stops even root, as a read-only disk would.
    sh("touch 'my tools é/lox/cache' && ln -s my*/lox/bin/lox link");
    write("echo.lox", "print readLine();");

    try {
      assertEquals(
          printed("one\ntwo\n"),
          sh(
              """
              echo one | ./link echo.lox >1 &
              echo two | ./link echo.lox >2
              wait $! && cat 1 2
              """));
      // Once there is a cache, nothing on the PATH is needed.
      Outcome version = sh("PATH=/nowhere my*/lox/bin/lox --version");
      assertContains("JIT: on\nStart-up cache: on\n", version.out());
      assertEquals("", version.err());
      assertEquals(
          printed("lox.aot\ntrained-for\nverified\n"),
          sh("find home -type f -printf '%f\\n' | sort"));

      // The time stamp doesn't show this damage, and the JVM would crash on it.
      sh(
          """
          cd home/.cache/truffle-lox/"$(pwd -P)"/my*/lox
          yes | dd of=lox.aot bs=1K seek=1024 count=30000 conv=notrunc
          touch -r trained-for lox.aot
          """);
      assertEquals(printed("three\n"), sh("echo three | ./link echo.lox"));
      assertEquals(version, sh("./link --version"));
    } finally {
      // This JVM's locale may not be able to name the folders.
      sh("rm -rf my* home link");
    }
  }

  /** It would run only on processors with all the instructions of the one that made it. */
  @Test
  void theCacheHoldsNoMachineCode() throws Exception {
    String flags = sh("LOX_JAVA_OPTS=-XX:+PrintFlagsFinal lox /dev/null 2>&1 | tr -s ' '").out();

    assertContains("AOTAdapterCaching = false", flags);
    assertContains("AOTStubCaching = false", flags);
  }

  @Test
  void aCrashOfTheJvmPutsNothingOnStdout() throws Exception {
    Outcome crashed =
        sh(
            """
            ulimit -c 0
            lox -e 'print 1; for (;;) {}' >out &
            until [ -s out ]; do sleep 0.1; done
            kill -ILL $!; wait $!; echo $?; cat out
            """);

    assertEquals("134\n1\n", crashed.out());
  }

  @Test
  void aRelativeCacheHomeIsIgnoredInSilence() throws Exception {
    assertEquals("", sh("XDG_CACHE_HOME=relative lox --version").err());
  }

  @Test
  void everyJarOfOthersHasANotice() throws Exception {
    String notices = Files.readString(DISTRIBUTION.resolve("legal/THIRD-PARTY.md"));
    try (Stream<Path> jars = Files.list(DISTRIBUTION.resolve("lib"))) {
      jars.map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", ""))
          .filter(name -> !name.startsWith("lox-") && !name.equals("runtime-tables"))
          .forEach(name -> assertTrue(notices.contains("`" + name + "`"), name));
    }
  }
}
