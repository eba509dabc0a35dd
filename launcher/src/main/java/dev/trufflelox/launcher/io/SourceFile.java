package dev.trufflelox.launcher.io;

import dev.trufflelox.syntax.NotTextException;
import dev.trufflelox.syntax.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Source text and the name that errors give it. Failing to read is a {@link CommandException}. */
public record SourceFile(String name, String text) {
  /** In place of a file's name, this means standard input. */
  public static final String STANDARD_INPUT = "-";

  public static SourceFile read(String path) {
    try (InputStream in = Files.newInputStream(Path.of(path))) {
      return read(path, in);
    } catch (IOException e) {
      throw CommandException.couldNot("read", path, e);
    }
  }

  public static SourceFile readStandardInput(InputStream in) {
    return read("<stdin>", in);
  }

  private static SourceFile read(String name, InputStream in) {
    try {
      return new SourceFile(name, SourceText.read(in));
    } catch (NotTextException e) {
      throw CommandException.notUtf8(name);
    } catch (IOException e) {
      throw CommandException.couldNot("read", name, e);
    }
  }
}
