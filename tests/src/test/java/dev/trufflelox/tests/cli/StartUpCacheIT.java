package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * When the command makes, uses and drops its start-up cache. Training takes seconds, so a stand-in
 * for Java counts the trainings, and prints the cache that a run is given. {@link InstallIT} has
 * the real one.
 */
class StartUpCacheIT extends CommandFixture {
  private static final String LOX = "PATH=$PWD/tools:$PATH lox/bin/lox";
  private static final String OWN_CACHE = "lox/cache/lox.aot";
  private static final String RESTORE_STAMP = "; touch -r lox/cache/trained-for " + OWN_CACHE;

  @BeforeEach
  void install() throws Exception {
    write(
        "lox/runtime/bin/java",
        """
        #!/bin/sh
        for option; do
          case $option in
            -XX:AOTCache=*) cache=${option#*=} ;;
            -XX:AOTMode=*) mode=${option#*=} ;;
          esac
        done
        case $mode in
          record) echo >>trainings; [ ! -f over-quota ] || { echo Disk quota exceeded >&2; exit 1; } ;;
          create) echo classes >"$cache" ;;
          '') echo "${cache#"$(pwd -P)/"}" ;;
        esac
        """);
    sh(
        "chmod +x lox/runtime/bin/java; touch trainings; cp -Rp '"
            + DISTRIBUTION
            + "'/{bin,conf,libexec,build-id} lox");
  }

  private int trainings() throws Exception {
    return read("trainings").length();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "truncate -s 3 " + OWN_CACHE,
        "printf x | dd conv=notrunc of=" + OWN_CACHE,
        ": >" + OWN_CACHE + RESTORE_STAMP,
        "echo -Xss2m >>lox/conf/jvm.options",
        LOX + "; printf x | dd conv=notrunc of=" + OWN_CACHE + RESTORE_STAMP,
        LOX + "; truncate -s 3 " + OWN_CACHE + RESTORE_STAMP
      })
  void aCacheThatCannotBeTrustedIsMadeAgainOnce(String damage) throws Exception {
    sh(LOX + "; " + damage);

    assertEquals(printed((OWN_CACHE + "\n").repeat(2)), sh(LOX + "; " + LOX));
    assertEquals("classes\n", read(OWN_CACHE));
    assertEquals(2, trainings());
  }

  /** A wrong checksum is how a disk's fault looks, since neither moves the cache's change time. */
  @Test
  void anUntouchedCacheIsVerifiedOnlyNowAndThen() throws Exception {
    sh(LOX + "; sleep 0.1; " + LOX);
    sh("sed -i '2s/^/1/' lox/cache/trained-for; touch -r " + OWN_CACHE + " lox/cache/trained-for");

    sh(LOX);
    assertEquals(1, trainings());
    sh("touch -d '11 minutes ago' lox/cache/verified; " + LOX);
    assertEquals(2, trainings());
  }

  @Test
  void aFullDiskGetsNoTrainingUntilItHasRoom() throws Exception {
    write("tools/df", "#!/bin/sh\necho heading; echo disk 900000 899000 1000 99% /");

    assertEquals(printed("\n"), sh("chmod +x tools/df; " + LOX));
    assertEquals(0, trainings());
    assertEquals(printed(OWN_CACHE + "\n"), sh("rm tools/df; " + LOX));
  }

  @Test
  void aTrainingThatFailedIsTriedAgainOnlyAfterADay() throws Exception {
    assertEquals(printed("\n"), sh("touch over-quota; " + LOX));
    assertEquals("Disk quota exceeded\n", read("lox/cache/failed"));
    int attempts = trainings();

    assertEquals(printed("\n"), sh("rm over-quota; " + LOX));
    assertEquals(attempts, trainings());

    sh("mkdir lox/cache/training.1; touch -d '25 hours ago' lox/cache/*");
    assertEquals(printed(OWN_CACHE + "\nlox.aot\ntrained-for\n"), sh(LOX + "; ls lox/cache"));
  }

  @Test
  void theUsersCacheFollowsTheXdgRules() throws Exception {
    sh("touch lox/cache");

    assertContains("home/.cache/truffle-lox/", sh("XDG_CACHE_HOME=relative " + LOX).out());
    assertContains("xdg/truffle-lox/", sh("XDG_CACHE_HOME=$PWD/xdg " + LOX).out());
    assertEquals(printed("\n"), sh("HOME=relative " + LOX));
    assertEquals(printed("700\n"), sh("find home xdg -type d -printf '%m\\n' | sort -u"));
    assertFalse(folder.resolve("relative").toFile().exists());
  }
}
