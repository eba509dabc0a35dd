package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.nodes.Node;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a pipe or a device, which is closed when they end. */
public final class OpenPipe implements TextReader.Bytes {
  private @Nullable InputStream stream;

  public OpenPipe(InputStream stream) {
    this.stream = stream;
  }

  @Override
  public int read(byte[] buffer, int offset, int length, Node location) throws IOException {
    if (stream == null) {
      return -1;
    }
    int count = stream.read(buffer, offset, length);
    if (count < 0) {
      stream.close();
      stream = null;
    }
    return count;
  }
}
