package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.syntax.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads UTF-8, without a leading BOM and with CRLF as LF. Unlike an {@code InputStreamReader}, it
 * hands over all the text before a bad byte, and only then fails.
 */
public final class TextReader {
  private static final int CHUNK_BYTES = 1 << 14;

  /** Where the bytes come from. Reads as {@link InputStream#read(byte[], int, int)} does. */
  @FunctionalInterface
  public interface Bytes {
    int read(byte[] buffer, int offset, int length, Node location) throws IOException;
  }

  private final Bytes source;
  private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK_BYTES);
  private final CharBuffer chars = CharBuffer.allocate(CHUNK_BYTES + 1);

  /** The decoded text, which has been read up to the position. */
  private String chunk = "";

  private int position;
  private boolean isAtStart = true;

  /** The line on which the chunk ends. */
  private long line = 1;

  /** What is wrong with the byte after the chunk. */
  private @Nullable String fault;

  public TextReader(Bytes source) {
    this.source = source;
  }

  /** Returns -1 at the end. */
  public int readCodePoint(Node location) throws IOException {
    if (!hasText(location)) {
      return -1;
    }
    int codePoint = chunk.codePointAt(position);
    position += Character.charCount(codePoint);
    return codePoint;
  }

  /** The next line without its newline, or null at the end. */
  public @Nullable String readLine(Node location) throws IOException {
    if (!hasText(location)) {
      return null;
    }
    int end = chunk.indexOf('\n', position);
    if (end >= 0) {
      return takeLine(end);
    }
    StringBuilder text = new StringBuilder();
    do {
      takeRest(text, location);
    } while (hasText(location) && (end = chunk.indexOf('\n')) < 0);
    return (end < 0 ? text : text.append(takeLine(end))).toString();
  }

  String readAll(Node location) throws IOException {
    StringBuilder text = new StringBuilder();
    while (hasText(location)) {
      takeRest(text, location);
    }
    return text.toString();
  }

  private String takeLine(int newline) {
    String taken = chunk.substring(position, newline);
    position = newline + 1;
    return taken;
  }

  private void takeRest(StringBuilder text, Node location) {
    if (text.length() + chunk.length() - position > Limits.MAX_STRING_LENGTH) {
      throw Errors.stringTooLong(location);
    }
    text.append(chunk.substring(position));
    position = chunk.length();
  }

  private boolean hasText(Node location) throws IOException {
    while (position == chunk.length()) {
      if (fault != null) {
        throw new NotTextException(fault);
      }
      TruffleSafepoint.poll(location);
      int count = source.read(bytes.array(), bytes.position(), bytes.remaining(), location);
      if (count < 0 && bytes.position() == 0 && chars.position() == 0) {
        return false;
      }
      bytes.position(bytes.position() + Math.max(count, 0));
      decode(count < 0);
    }
    return true;
  }

  private void decode(boolean isLast) {
    boolean isMalformed = decoder.reset().decode(bytes.flip(), chars, isLast).isError();
    bytes.compact();
    String text = chars.flip().toString();
    chars.clear();
    if (!isLast && !isMalformed && text.endsWith("\r")) {
      // Its LF may be the first byte of the next read.
      chars.put('\r');
      text = text.substring(0, text.length() - 1);
    }
    int zero = text.indexOf(0);
    startChunk(zero < 0 ? text : text.substring(0, zero));
    if (zero >= 0) {
      fault = "line " + line + " has a zero byte, as in UTF-16 or a binary file";
    } else if (isMalformed) {
      int bad = Byte.toUnsignedInt(bytes.get(0));
      String likely = isAtStart && bad >= 0xFE ? "UTF-16" : "Latin-1 or a binary file";
      fault = String.format(Locale.ROOT, "line %d has the byte 0x%X, as in %s", line, bad, likely);
    }
  }

  private void startChunk(String text) {
    chunk = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n");
    position = isAtStart && chunk.startsWith("\uFEFF") ? 1 : 0;
    isAtStart &= chunk.isEmpty();
    for (int i = chunk.indexOf('\n'); i >= 0; i = chunk.indexOf('\n', i + 1)) {
      line++;
    }
  }
}
