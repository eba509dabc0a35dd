package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.errors.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.syntax.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;

/** Reads and writes whole files. */
public final class TextFiles {
  /** As in Linux. */
  private static final int MAX_LINKS = 40;

  /** No code point takes more in UTF-8. */
  private static final long MAX_BYTES_PER_CHARACTER = 4;

  private TextFiles() {}

  public static LoxString read(TruffleFile file, Node location) throws IOException {
    refuseFolder(file);
    if (file.size() > MAX_BYTES_PER_CHARACTER * Limits.MAX_STRING_LENGTH) {
      throw Errors.stringTooLong(location);
    }
    try (InputStream stream = file.newInputStream()) {
      return new TextReader((buffer, offset, length, node) -> stream.read(buffer, offset, length))
          .readAll(location);
    }
  }

  /** Writes a new file and renames it, so that a failure leaves the old one as it was. */
  public static void write(Env env, TruffleFile file, LoxString text) throws IOException {
    refuseFolder(file);
    boolean exists = file.exists();
    if (exists && !file.isRegularFile()) {
      // A device or a pipe must not be replaced.
      writeInPlace(file, text);
      return;
    }
    if (exists && !file.isWritable()) {
      throw new AccessDeniedException(file.getPath());
    }
    TruffleFile target = followLinks(file.getAbsoluteFile());
    TruffleFile folder = target.getParent();
    if (!folder.isDirectory()) {
      throw new IOException("there is no such folder");
    }
    TruffleFile draft = env.createTempFile(folder, ".lox-", ".tmp");
    try {
      if (exists) {
        copyAccess(target, draft);
      }
      writeInPlace(draft, text);
      draft.move(target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      if (draft.exists()) {
        draft.delete();
      }
    }
  }

  private static void writeInPlace(TruffleFile file, LoxString text) throws IOException {
    try (OutputStream stream = file.newOutputStream()) {
      stream.write(text.bytes());
    }
  }

  private static void refuseFolder(TruffleFile file) throws IOException {
    if (file.isDirectory()) {
      throw new IOException("it is a folder");
    }
  }

  /** Unlike {@code getCanonicalFile}, also follows a link to a file that is still to be made. */
  private static TruffleFile followLinks(TruffleFile file) throws IOException {
    TruffleFile target = file;
    for (int links = 0; target.isSymbolicLink(); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      target = target.getParent().getCanonicalFile().resolve(target.readSymbolicLink().getPath());
    }
    return target;
  }

  private static void copyAccess(TruffleFile from, TruffleFile to) throws IOException {
    try {
      to.setPosixPermissions(from.getPosixPermissions());
      to.setAttribute(TruffleFile.UNIX_GROUP, from.getGroup());
      to.setAttribute(TruffleFile.UNIX_OWNER, from.getOwner());
    } catch (UnsupportedOperationException | FileSystemException ignored) {
      // Not every file system has permissions, and only root may give a file away.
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
