package dev.trufflelox.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout that is being tested. */
public final class Project {
  public static final Path ROOT =
      Path.of(System.getProperty("lox.root", "..")).toAbsolutePath().normalize();

  private Project() {}

  /** The text of a page in docs/. */
  public static String manual(String page) {
    try {
      return Files.readString(ROOT.resolve("docs").resolve(page));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
