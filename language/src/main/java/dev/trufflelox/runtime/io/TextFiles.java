package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.NotTextException;
import dev.trufflelox.syntax.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** Reads whole files, and words the errors of every use of a file. */
public final class TextFiles {
  /** No code point takes more than four bytes. */
  private static final long MAX_BYTES = 4L * Limits.MAX_STRING_LENGTH;

  /** A channel reads through a native buffer of the size that it is asked for. */
  private static final int BYTES_PER_READ = 1 << 16;

  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private TextFiles() {}

  public static LoxString read(TruffleFile file, Node location) throws IOException {
    try (InputStream stream = open(file, location)) {
      return new TextReader((buffer, offset, length, node) -> stream.read(buffer, offset, length))
          .readAll(location);
    }
  }

  public static byte[] readBytes(TruffleFile file, Node location) throws IOException {
    try (InputStream stream = open(file, location)) {
      return readBytes(
          (buffer, offset, length, node) -> stream.read(buffer, offset, length),
          file.size(),
          location);
    }
  }

  /** It copies nothing if the size is as expected. A pipe's is not known. */
  public static byte[] readBytes(TextReader.Bytes source, long expectedSize, Node location)
      throws IOException {
    byte[] bytes = new byte[(int) Math.min(expectedSize, MAX_BYTES)];
    byte[] extra = new byte[1];
    for (int size = 0, count; ; size += count) {
      TruffleSafepoint.poll(location);
      boolean isFull = size == bytes.length;
      count =
          isFull
              ? source.read(extra, 0, 1, location)
              : source.read(bytes, size, Math.min(bytes.length - size, BYTES_PER_READ), location);
      if (count < 0) {
        return isFull ? bytes : Arrays.copyOf(bytes, size);
      } else if (size == MAX_BYTES) {
        throw TextBuilder.tooLong(location);
      } else if (isFull) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(2L * size + BYTES_PER_READ, MAX_BYTES));
        bytes[size] = extra[0];
      }
    }
  }

  public static LoxString withoutByteOrderMark(LoxString text) {
    return text.length() > 0 && text.codePointAt(0) == BYTE_ORDER_MARK
        ? text.slice(1, text.length())
        : text;
  }

  public static String readSource(TruffleFile file, Node location) throws IOException {
    try (InputStream stream = open(file, location)) {
      return SourceText.readWithoutNul(stream);
    }
  }

  private static InputStream open(TruffleFile file, Node location) throws IOException {
    refuseFolder(file);
    if (file.size() > MAX_BYTES) {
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
    return error(location, describe(verb, path, failure));
  }

  /** For {@code lox:files}: also names the argument or the embedder's setting that would help. */
  public static LoxError errorWithRemedy(
      Node location, String verb, String path, Exception failure) {
    String remedy = "";
    if (failure instanceof SecurityException) {
      remedy = " Its setting is allowIO.";
    } else if (failure instanceof NotTextException
        || failure instanceof Encodings.MismatchException) {
      remedy =
          " Pass the file's encoding, such as \"windows-1252\" or \"UTF-16\", as the encoding argument.";
    }
    return error(location, describe(verb, path, failure) + remedy);
  }

  private static LoxError error(Node location, String message) {
    // An interrupt closes the file under a read or a write, and must not become catchable.
    TruffleSafepoint.poll(location);
    return Errors.error(location, message);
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
    } else if (failure instanceof FileAlreadyExistsException) {
      return "that name is taken";
    } else if (failure instanceof DirectoryNotEmptyException) {
      return "the folder is not empty";
    } else if (failure instanceof NotDirectoryException) {
      return "it is not a folder";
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
