package dev.trufflelox.runtime.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** Changes the content of a regular file, so that a failure leaves it as it was. */
public final class FileReplacement {
  /** An interrupt takes effect between two writes. */
  private static final int BYTES_PER_WRITE = 1 << 20;

  private FileReplacement() {}

  /** The file need not exist, and must not be a link. */
  public static void replace(Env env, TruffleFile file, byte[] content) throws IOException {
    if (hasOtherHardLinks(file) || !renameDraftOver(env, file, content)) {
      overwriteOrRestore(file, content);
    }
  }

  /** The file need not exist. A failure leaves none of the content in it. */
  public static void append(TruffleFile file, byte[] content) throws IOException {
    try (SeekableByteChannel channel = file.newByteChannel(Set.of(CREATE, WRITE, APPEND))) {
      ByteBuffer rest = ByteBuffer.wrap(content);
      try {
        while (rest.hasRemaining()) {
          channel.write(rest);
        }
      } catch (IOException failure) {
        if (channel.isOpen()) {
          channel.truncate(channel.size() - rest.position());
        }
        throw failure;
      }
    } catch (NoSuchFileException e) {
      Folders.requireFolderOf(file);
      throw e;
    }
  }

  /** A rename would leave them with the old content. */
  private static boolean hasOtherHardLinks(TruffleFile file) throws IOException {
    try {
      Integer links = file.exists() ? file.getAttribute(TruffleFile.UNIX_NLINK) : null;
      return links != null && links > 1;
    } catch (UnsupportedOperationException | IllegalArgumentException hasNoUnixAttributes) {
      return false;
    }
  }

  /**
   * Returns false if the file system has no place for a draft or can't rename it in one step, as
   * Truffle's composite file system can't.
   */
  private static boolean renameDraftOver(Env env, TruffleFile file, byte[] content)
      throws IOException {
    TruffleFile draft;
    try {
      Folders.requireFolderOf(file);
      draft = env.createTempFile(file.getParent(), ".lox-", ".tmp");
    } catch (AccessDeniedException | SecurityException e) {
      return false;
    }
    try {
      if (file.exists() && !copyAccess(file, draft)) {
        return false;
      }
      overwrite(draft, content);
      return rename(draft, file);
    } finally {
      if (draft.exists()) {
        draft.delete();
      }
    }
  }

  /** Returns false if the file has permissions that the draft can't be given. */
  private static boolean copyAccess(TruffleFile file, TruffleFile draft) throws IOException {
    Set<PosixFilePermission> permissions;
    try {
      permissions = file.getPosixPermissions();
    } catch (UnsupportedOperationException e) {
      return true;
    }
    try {
      draft.setPosixPermissions(permissions);
      draft.setAttribute(TruffleFile.UNIX_GROUP, file.getGroup());
      draft.setAttribute(TruffleFile.UNIX_OWNER, file.getOwner());
    } catch (UnsupportedOperationException | SecurityException | FileSystemException e) {
      // Only root may give a file away, and that alone is no reason to give up the draft.
      return draft.getPosixPermissions().equals(permissions);
    }
    return true;
  }

  private static boolean rename(TruffleFile draft, TruffleFile file) throws IOException {
    try {
      draft.move(file, ATOMIC_MOVE, REPLACE_EXISTING);
      return true;
    } catch (UnsupportedOperationException | SecurityException | FileSystemException e) {
      return false;
    }
  }

  private static void overwriteOrRestore(TruffleFile file, byte[] content) throws IOException {
    byte[] old = file.exists() ? file.readAllBytes() : null;
    try {
      overwrite(file, content);
    } catch (IOException | RuntimeException failure) {
      // A channel refuses to work for a thread that has been interrupted.
      boolean wasInterrupted = Thread.interrupted();
      try {
        if (old != null) {
          overwrite(file, old);
        } else if (file.exists()) {
          file.delete();
        }
      } finally {
        if (wasInterrupted) {
          Thread.currentThread().interrupt();
        }
      }
      throw failure;
    }
  }

  /** Truncates last, so that on a full disk the old content still has its room. */
  private static void overwrite(TruffleFile file, byte[] content) throws IOException {
    try (SeekableByteChannel channel = file.newByteChannel(Set.of(CREATE, WRITE))) {
      int written = 0;
      while (written < content.length) {
        int count = Math.min(BYTES_PER_WRITE, content.length - written);
        written += channel.write(ByteBuffer.wrap(content, written, count));
      }
      if (channel.size() > written) {
        channel.truncate(written);
      }
    }
  }
}
