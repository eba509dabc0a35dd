package dev.trufflelox.launcher.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.io.CommandException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import org.graalvm.polyglot.Source;

/** Source text that is yet to be read. */
@FunctionalInterface
public interface SourceLoader {
  /** Reads the text, or throws a {@link CommandException}. */
  Source load();

  /** A file, or standard input for the name {@code -}. */
  static SourceLoader named(String name, InputStream in) {
    return name.equals("-") ? inStandardInput(in) : inFile(name);
  }

  static SourceLoader inFile(String name) {
    return () -> {
      var file = new File(name);
      try {
        String text = decode(Files.readAllBytes(file.toPath()), name);
        // A pipe has no folder for imports to start from.
        return file.isFile()
            ? Source.newBuilder(Contexts.LANGUAGE, file)
                .name(name)
                .content(text)
                .option("lox.DiscardValue", "true")
                .build()
            : inText(name, text).load();
      } catch (IOException e) {
        throw CommandException.couldNot("read", name, e);
      }
    };
  }

  static SourceLoader inStandardInput(InputStream in) {
    String name = "<stdin>";
    return () -> {
      try {
        return inText(name, decode(in.readAllBytes(), name)).load();
      } catch (IOException e) {
        throw CommandException.couldNot("read", name, e);
      }
    };
  }

  static SourceLoader inText(String name, String text) {
    return () -> Source.newBuilder(Contexts.LANGUAGE, text, name).buildLiteral();
  }

  private static String decode(byte[] bytes, String name) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw CommandException.notUtf8(name);
    }
  }
}
