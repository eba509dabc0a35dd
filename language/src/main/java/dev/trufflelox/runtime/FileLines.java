package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.IterableObject;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.io.TextReader;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What {@code files.lines} returns. Each loop over it reads the file, a block at a time. */
final class FileLines extends IterableObject {
  static final Type TYPE = Type.withoutProperties("iterable");

  interface Opener {
    TextReader open() throws IOException;
  }

  private final String path;
  private final Opener opener;

  /** The call of {@code lines}, where errors are reported. */
  private final Node location;

  FileLines(String path, Opener opener, Node location) {
    this.path = path;
    this.opener = opener;
    this.location = location;
  }

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  public LoxIterator iterator() {
    return new LineIterator();
  }

  @Override
  public String toString() {
    return "<lines of " + path + ">";
  }

  private final class LineIterator extends LoxIterator {
    private @Nullable TextReader reader;
    private @Nullable LoxString line;

    @Override
    public boolean advance() {
      line = reader != null && reader.hasLine() ? reader.takeLine() : readLine();
      return line != null;
    }

    @TruffleBoundary
    private @Nullable LoxString readLine() {
      try {
        if (reader == null) {
          reader = opener.open();
        }
        return reader.readLine(location);
      } catch (IOException | SecurityException | UnsupportedOperationException e) {
        throw TextFiles.errorWithRemedy(location, "read", path, e);
      }
    }

    @Override
    public Object current() {
      return line == null ? Nil.NIL : line;
    }
  }
}
