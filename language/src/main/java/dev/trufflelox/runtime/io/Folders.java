package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.values.LoxString;
import java.io.IOException;

/** Lists and changes what folders hold. Nothing here replaces a file. */
public final class Folders {
  private Folders() {}

  /** The names, by code point. */
  public static LoxList list(TruffleFile folder) throws IOException {
    if (!folder.exists()) {
      throw new IOException("there is no such folder");
    }
    return new LoxList(
        folder.list().stream()
            .map(file -> LoxString.of(file.getName()))
            .sorted(LoxString::compareText)
            .toArray());
  }

  public static void make(TruffleFile folder) throws IOException {
    // The JDK would refuse a link to a folder.
    if (!folder.isDirectory()) {
      folder.createDirectories();
    }
  }

  public static void rename(TruffleFile from, TruffleFile to) throws IOException {
    if (!from.exists() && !from.isSymbolicLink()) {
      throw new IOException("there is nothing to rename");
    }
    requireFolderOf(to);
    from.move(to);
  }

  static void requireFolderOf(TruffleFile file) throws IOException {
    TruffleFile folder = file.getAbsoluteFile().getParent();
    if (folder != null && !folder.isDirectory()) {
      throw new IOException("there is no such folder");
    }
  }
}
