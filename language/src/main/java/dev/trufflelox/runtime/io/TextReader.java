package dev.trufflelox.runtime.io;

import static dev.trufflelox.runtime.values.Words.EACH_BYTE;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.runtime.values.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads text, without a leading BOM and with CRLF as LF. Unlike an {@code InputStreamReader}, it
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
  private final CharsetDecoder decoder;
  private final boolean isUtf8;
  private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK_BYTES);
  private final CharBuffer chars = CharBuffer.allocate(CHUNK_BYTES + 1);

  /** Valid text, which has been read up to the position. */
  private byte[] chunk = {};

  private int position;
  private int lastNewline = -1;
  private boolean isAtStart = true;
  private long line = 1;

  /** Makes the error for the byte after the chunk, given its line. */
  private @Nullable LongFunction<IOException> fault;

  public TextReader(Bytes source) {
    this(source, StandardCharsets.UTF_8);
  }

  public TextReader(Bytes source, Charset charset) {
    this.source = source;
    this.decoder = charset.newDecoder();
    this.isUtf8 = charset.equals(StandardCharsets.UTF_8);
  }

  /** Returns -1 at the end. */
  public int readCodePoint(Node location) throws IOException {
    if (!hasText(location)) {
      return -1;
    }
    byte first = chunk[position];
    if (first >= 0) {
      position++;
      line += first == '\n' ? 1 : 0;
      return first;
    }
    // The first byte starts with a 1 for each byte of the code point.
    int count = Integer.numberOfLeadingZeros(~first << 24);
    position += count;
    return new String(chunk, position - count, count, StandardCharsets.UTF_8).codePointAt(0);
  }

  /** Whether {@link #takeLine} can answer from what has been read already. */
  public boolean hasLine() {
    return position <= lastNewline;
  }

  /** Small enough to compile into its caller. */
  public LoxString takeLine() {
    LoxString text = takeUpTo((byte) '\n');
    position++;
    line++;
    return text;
  }

  /** The next line without its newline, or null at the end. */
  public @Nullable LoxString readLine(Node location) throws IOException {
    LoxString text = null;
    while (hasText(location)) {
      boolean ends = hasLine();
      LoxString part = ends ? takeLine() : takeUpTo((byte) '\n');
      text = text == null ? part : append(text, part, location);
      if (ends) {
        break;
      }
    }
    return text;
  }

  /** All the text that is left. */
  public LoxString readAll(Node location) throws IOException {
    LoxString text = LoxString.of("");
    while (hasText(location)) {
      for (int i = position; i < chunk.length; i++) {
        line += chunk[i] == '\n' ? 1 : 0;
      }
      // A chunk has no zero byte.
      text = append(text, takeUpTo((byte) 0), location);
    }
    return text;
  }

  private LoxString takeUpTo(byte stop) {
    LoxString taken = LoxString.upTo(stop, chunk, position, chunk.length);
    position += taken.byteLength();
    return taken;
  }

  private static LoxString append(LoxString text, LoxString part, Node location) {
    if (!text.canConcat(part)) {
      throw TextBuilder.tooLong(location);
    }
    return text.concat(part);
  }

  private boolean hasText(Node location) throws IOException {
    return position < chunk.length || readChunk(location);
  }

  private boolean readChunk(Node location) throws IOException {
    do {
      if (fault != null) {
        throw fault.apply(line);
      }
      TruffleSafepoint.poll(location);
      int count = source.read(bytes.array(), bytes.position(), bytes.remaining(), location);
      if (count < 0 && bytes.position() == 0 && chars.position() == 0) {
        return false;
      }
      bytes.position(bytes.position() + Math.max(count, 0));
      if (isUtf8 && chars.position() == 0 && isPlain()) {
        chunk = Arrays.copyOf(bytes.array(), bytes.position());
        bytes.clear();
        isAtStart &= chunk.length == 0;
      } else {
        chunk = decode(count < 0).getBytes(StandardCharsets.UTF_8);
      }
      position = 0;
      lastNewline = chunk.length - 1;
      while (lastNewline >= 0 && chunk[lastNewline] != '\n') {
        lastNewline--;
      }
    } while (chunk.length == 0);
    return true;
  }

  /** Whether the bytes are ASCII without CR or zero. Looks at eight at a time. */
  private boolean isPlain() {
    int end = bytes.position();
    long topBits = end < Long.BYTES ? -1 : 0;
    for (int i = 0; i < end && end >= Long.BYTES; i += Long.BYTES) {
      long word = Words.read(bytes.array(), Math.min(i, end - Long.BYTES), end);
      // Subtracting 1 sets the top bit of a zero byte.
      topBits |= word | (word - EACH_BYTE) | ((word ^ ('\r' * EACH_BYTE)) - EACH_BYTE);
    }
    return (topBits & Words.TOP_BITS) == 0;
  }

  /** Leaves an unfinished code point in the bytes, and a last CR in the chars. */
  private String decode(boolean isLast) {
    boolean isMalformed = decoder.decode(bytes.flip(), chars, isLast).isError();
    if (isLast) {
      // A terminal can go on after the end of its input.
      decoder.reset();
    }
    bytes.compact();
    String text = chars.flip().toString();
    chars.clear();
    int zero = text.indexOf(0);
    if (zero >= 0) {
      fault = number -> Encodings.zeroByte(decoder.charset(), number);
      text = text.substring(0, zero);
    } else if (isMalformed) {
      byte bad = bytes.get(0);
      boolean isFirst = isAtStart && text.isEmpty();
      fault = number -> Encodings.malformedByte(decoder.charset(), number, bad, isFirst);
    } else if (!isLast && text.endsWith("\r")) {
      // Its LF may be the first byte of the next read.
      chars.put('\r');
      text = text.substring(0, text.length() - 1);
    }
    int start = isAtStart && text.startsWith("\uFEFF") ? 1 : 0;
    isAtStart &= text.isEmpty();
    return text.substring(start).replace("\r\n", "\n");
  }
}
