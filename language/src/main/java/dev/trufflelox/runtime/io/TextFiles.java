package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;

/** Reads whole files, and words the errors of every use of a file. */
public final class TextFiles {
  /** No code point takes more in UTF-8. */
  private static final long MAX_BYTES_PER_CHARACTER = 4;

  private TextFiles() {}

  public static LoxString read(TruffleFile file, Node location) throws IOException {
    try (InputStream stream = open(file, location)) {
      return new TextReader((buffer, offset, length, node) -> stream.read(buffer, offset, length))
          .readAll(location);
    }
  }

  public static String readSource(TruffleFile file, Node location) throws IOException {
    try (InputStream stream = open(file, location)) {
      return SourceText.readWithoutNul(stream);
    }
  }

  private static InputStream open(TruffleFile file, Node location) throws IOException {
    refuseFolder(file);
    if (file.size() > MAX_BYTES_PER_CHARACTER * Limits.MAX_STRING_LENGTH) {
      throw TextBuilder.tooLong(location);
    }
    return file.newInputStream();
  }

  public static void refuseFolder(TruffleFile file) throws IOException {
    if (file.isDirectory()) {
      throw new IOException("it is a folder");
    }
  }

  public static LoxError error(Node location, String verb, String path, Exception failure) {
    // An interrupt closes the file under a read or a write, and must not become catchable.
    TruffleSafepoint.poll(location);
    return Errors.error(location, describe(verb, path, failure));
  }

  /** The message for a failure, such as "Can't read 'a.txt': there is no such file.". */
  public static String describe(String verb, String path, Exception failure) {
    return "Can't " + verb + " '" + path + "': " + reasonFor(failure) + ".";
  }

  private static String reasonFor(Exception failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof SecurityException) {
      return "the host program does not allow access to it";
    } else if (failure instanceof InvalidPathException) {
      return "it is not a valid path";
    } else if (failure instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason().toLowerCase(Locale.ROOT);
    }
    return Objects.requireNonNullElse(failure.getMessage(), "the file system refused");
  }
}
