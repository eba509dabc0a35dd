package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import org.graalvm.polyglot.Source;

/** Makes the polyglot source of a program, when it is about to run. */
@FunctionalInterface
public interface SourceLoader {
  /** Reads the text, or throws a {@link CommandException}. */
  Source load();

  /** A file, or standard input for the name {@code -}. */
  static SourceLoader named(String name, InputStream in) {
    return name.equals(SourceFile.STANDARD_INPUT) ? inStandardInput(in) : inFile(name);
  }

  static SourceLoader inFile(String name) {
    return () -> {
      var file = new File(name);
      String text = SourceFile.read(name).text();
      try {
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
    return () -> {
      SourceFile input = SourceFile.readStandardInput(in);
      return inText(input.name(), input.text()).load();
    };
  }

  static SourceLoader inText(String name, String text) {
    return () -> Source.newBuilder(Contexts.LANGUAGE, text, name).buildLiteral();
  }
}
