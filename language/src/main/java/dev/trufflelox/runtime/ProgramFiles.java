package dev.trufflelox.runtime;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.io.FileReplacement;
import dev.trufflelox.runtime.io.Links;
import dev.trufflelox.runtime.io.StandardStream;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.LoxString;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;

/**
 * What {@code readFile} and {@code writeFile} do with a path. One that names a standard stream goes
 * to the {@link Console}, which has buffered a part of that stream, but only if the embedder's file
 * system allows the path.
 */
public record ProgramFiles(Env env, Console console) {
  public LoxString read(String path, Node location) throws IOException {
    console.flush(location);
    TruffleFile file = Links.resolveParents(env.getPublicTruffleFile(path));
    return isStandardInput(file) && file.isReadable()
        ? console.readRest(location)
        : TextFiles.read(file, location);
  }

  private boolean isStandardInput(TruffleFile file) {
    TruffleFile target;
    try {
      target = Links.follow(file);
    } catch (IOException | SecurityException e) {
      // Whether the path itself can be read is for the file system to say.
      return false;
    }
    // Each descriptor of a regular file has a position of its own.
    return Links.isDescriptor(target)
        && (StandardStream.IN.isNamedBy(target)
            || (!target.isRegularFile() && StandardStream.IN.sharesFileWith(target, env)));
  }

  public void write(String path, LoxString text, Node location) throws IOException {
    console.flush(location);
    TruffleFile file = Links.resolveParents(env.getPublicTruffleFile(path));
    TextFiles.refuseFolder(file);
    boolean exists = file.exists();
    if (exists && !file.isWritable()) {
      throw new AccessDeniedException(path);
    }
    TruffleFile target = Links.follow(file);
    if (Links.isDescriptor(target)) {
      writeToDescriptor(target, text, location);
    } else if (exists && !file.isRegularFile()) {
      // A device or a pipe must not be replaced.
      writeDirectly(file, text);
    } else {
      FileReplacement.replace(env, target, text.bytes());
    }
  }

  private void writeToDescriptor(TruffleFile descriptor, LoxString text, Node location)
      throws IOException {
    if (!descriptor.isWritable()) {
      throw notOpenForWriting();
    } else if (StandardStream.OUT.isNamedBy(descriptor)) {
      console.write(text, /* endsLine= */ false, location);
    } else if (StandardStream.ERR.isNamedBy(descriptor)) {
      console.writeError(text, /* endsLine= */ false, location);
    } else if (StandardStream.IN.isNamedBy(descriptor) || !wasOpenedForWriting(descriptor)) {
      throw notOpenForWriting();
    } else if (StandardStream.OUT.sharesFileWith(descriptor, env)) {
      console.write(text, /* endsLine= */ false, location);
    } else if (StandardStream.ERR.sharesFileWith(descriptor, env)) {
      console.writeError(text, /* endsLine= */ false, location);
    } else {
      writeDirectly(descriptor, text, StandardOpenOption.APPEND);
    }
  }

  /**
   * Linux shows this in the link's own permissions. Without the check, a descriptor that the user
   * forgot to open would be one of the files that the JVM is running from.
   */
  private static boolean wasOpenedForWriting(TruffleFile descriptor) throws IOException {
    return descriptor
        .getPosixPermissions(LinkOption.NOFOLLOW_LINKS)
        .contains(PosixFilePermission.OWNER_WRITE);
  }

  private static IOException notOpenForWriting() {
    return new IOException("it is not open for writing");
  }

  private static void writeDirectly(TruffleFile file, LoxString text, OpenOption... options)
      throws IOException {
    try (OutputStream stream = file.newOutputStream(options)) {
      stream.write(text.bytes());
    }
  }
}
