package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.nodes.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a regular file, which is opened for each block and closed at once. Nothing tells an
 * iterator that its loop has been left, so this is how a {@code break} leaves no file open.
 */
public final class ReopenedFile implements TextReader.Bytes {
  private static final int BLOCK_BYTES = 1 << 18;

  private final TruffleFile file;
  private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES).limit(0);
  private final @Nullable Long inode;
  private long position;
  private boolean hasEnded;

  public ReopenedFile(TruffleFile file) throws IOException {
    this.file = file;
    this.inode = inode();
  }

  @Override
  public int read(byte[] buffer, int offset, int length, Node location) throws IOException {
    if (!block.hasRemaining() && !hasEnded) {
      readBlock();
    }
    if (!block.hasRemaining()) {
      return -1;
    }
    int count = Math.min(length, block.remaining());
    block.get(buffer, offset, count);
    return count;
  }

  private void readBlock() throws IOException {
    block.clear();
    try (SeekableByteChannel channel = file.newByteChannel(Set.of(StandardOpenOption.READ))) {
      if (position > 0 && (channel.size() < position || !Objects.equals(inode, inode()))) {
        throw new IOException("it was replaced while its lines were being read");
      }
      channel.position(position);
      while (block.hasRemaining() && !hasEnded) {
        hasEnded = channel.read(block) < 0;
      }
    } finally {
      position += block.flip().remaining();
    }
  }

  private @Nullable Long inode() throws IOException {
    try {
      return file.getAttribute(TruffleFile.UNIX_INODE);
    } catch (UnsupportedOperationException | IllegalArgumentException hasNoUnixAttributes) {
      return null;
    }
  }
}
