package dev.trufflelox.launcher.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.io.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import org.graalvm.polyglot.Source;

/** Source text that is yet to be read. */
@FunctionalInterface
public interface Program {
  /** Reads the text, or throws a {@link Refusal}. */
  Source load();

  /** A file, or standard input for the name {@code -}. */
  static Program named(String name, InputStream in) {
    return name.equals("-") ? inStandardInput(in) : inFile(name);
  }

  static Program inFile(String name) {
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
        throw Refusal.couldNot("read", name, e);
      }
    };
  }

  static Program inStandardInput(InputStream in) {
    String name = "<stdin>";
    return () -> {
      try {
        return inText(name, decode(in.readAllBytes(), name)).load();
      } catch (IOException e) {
        throw Refusal.couldNot("read", name, e);
      }
    };
  }

  static Program inText(String name, String text) {
    return () -> Source.newBuilder(Contexts.LANGUAGE, text, name).buildLiteral();
  }

  private static String decode(byte[] bytes, String name) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw Refusal.notUtf8(name);
    }
  }
}
