package dev.trufflelox.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.io.Encodings;
import dev.trufflelox.runtime.io.FileReplacement;
import dev.trufflelox.runtime.io.Links;
import dev.trufflelox.runtime.io.OpenPipe;
import dev.trufflelox.runtime.io.ReopenedFile;
import dev.trufflelox.runtime.io.StandardStream;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.io.TextReader;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import org.jspecify.annotations.Nullable;

/**
 * What {@code readFile}, {@code writeFile} and {@code lox:files} do with a path. One that names a
 * standard stream goes to the {@link Console}, which has buffered a part of that stream, but only
 * if the embedder's file system allows the path.
 */
public record ProgramFiles(Env env, Console console) {
  public LoxString read(String path, Node location) throws IOException {
    console.flush(location);
    TruffleFile file = Links.resolveParents(env.getPublicTruffleFile(path));
    return isConsole(file) ? console.readRest(location) : TextFiles.read(file, location);
  }

  /** The empty path is refused, since to Java it is the current folder. */
  public TruffleFile at(String path) throws IOException {
    if (path.isEmpty()) {
      throw new InvalidPathException(path, "empty");
    }
    return Links.resolveParents(env.getPublicTruffleFile(path));
  }

  public LoxString readExactly(String path, Charset charset, Node location) throws IOException {
    console.flush(location);
    TruffleFile file = at(path);
    byte[] bytes =
        isConsole(file) ? console.readRestExactly(location) : TextFiles.readBytes(file, location);
    return Encodings.decode(bytes, charset, location);
  }

  /** Fails at once if the file can't be read. */
  public LoxObject lines(String path, Charset charset, Node location) throws IOException {
    console.flush(location);
    TruffleFile file = at(path);
    TextFiles.refuseFolder(file);
    if (charset.equals(UTF_8) && isConsole(file)) {
      return new FileLines(path, console::reader, location);
    }
    InputStream stream = file.newInputStream();
    if (file.isRegularFile()) {
      stream.close();
      return new FileLines(path, () -> new TextReader(new ReopenedFile(file), charset), location);
    }
    // A pipe can be read only once, so it stays open until its end or the context's.
    env.registerOnDispose(stream);
    TextReader reader = new TextReader(new OpenPipe(stream), charset);
    return new FileLines(path, () -> reader, location);
  }

  private boolean isConsole(TruffleFile file) {
    return isStandardInput(file) && file.isReadable();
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
    write(path, text, UTF_8, location);
  }

  public void write(String path, LoxString text, Charset charset, Node location)
      throws IOException {
    byte[] bytes = Encodings.encode(text, charset);
    TruffleFile target = writeUnlessRegular(path, bytes, location);
    if (target != null) {
      FileReplacement.replace(env, target, bytes);
    }
  }

  public void append(String path, LoxString text, Node location) throws IOException {
    byte[] bytes = text.bytes();
    TruffleFile target = writeUnlessRegular(path, bytes, location);
    if (target != null) {
      FileReplacement.append(target, bytes);
    }
  }

  /**
   * Writes to a descriptor, a device or a pipe. Any other file is returned, for the caller to
   * write.
   */
  private @Nullable TruffleFile writeUnlessRegular(String path, byte[] bytes, Node location)
      throws IOException {
    console.flush(location);
    TruffleFile file = Links.resolveParents(env.getPublicTruffleFile(path));
    TextFiles.refuseFolder(file);
    boolean exists = file.exists();
    if (exists && !file.isWritable()) {
      throw new AccessDeniedException(path);
    }
    TruffleFile target = Links.follow(file);
    if (Links.isDescriptor(target)) {
      writeToDescriptor(target, bytes, location);
    } else if (exists && !file.isRegularFile()) {
      writeDirectly(file, bytes);
    } else {
      return target;
    }
    return null;
  }

  private void writeToDescriptor(TruffleFile descriptor, byte[] bytes, Node location)
      throws IOException {
    if (!descriptor.isWritable()) {
      throw notOpenForWriting();
    } else if (StandardStream.OUT.isNamedBy(descriptor)) {
      console.writeBytes(bytes, location);
    } else if (StandardStream.ERR.isNamedBy(descriptor)) {
      console.writeErrorBytes(bytes, location);
    } else if (StandardStream.IN.isNamedBy(descriptor) || !wasOpenedForWriting(descriptor)) {
      throw notOpenForWriting();
    } else if (StandardStream.OUT.sharesFileWith(descriptor, env)) {
      console.writeBytes(bytes, location);
    } else if (StandardStream.ERR.sharesFileWith(descriptor, env)) {
      console.writeErrorBytes(bytes, location);
    } else {
      writeDirectly(descriptor, bytes, StandardOpenOption.APPEND);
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

  private static void writeDirectly(TruffleFile file, byte[] bytes, OpenOption... options)
      throws IOException {
    try (OutputStream stream = file.newOutputStream(options)) {
      stream.write(bytes);
    }
  }
}
