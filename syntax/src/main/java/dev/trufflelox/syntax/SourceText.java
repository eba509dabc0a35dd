package dev.trufflelox.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Decodes source files, which are always UTF-8. A byte order mark and CRLF line ends stay in the
 * text, so that a formatter can write them back. The scanner skips them.
 */
public final class SourceText {
  private static final int CHUNK_BYTES = 8192;

  private SourceText() {}

  /** Reads to the end. Throws {@link NotTextException} at the first byte that is not UTF-8. */
  public static String read(InputStream in) throws IOException {
    return decode(in, /* allowNul= */ true);
  }

  /** Like {@link #read}, but also refuses the zero bytes of UTF-16 and of binary files. */
  public static String readWithoutNul(InputStream in) throws IOException {
    return decode(in, /* allowNul= */ false);
  }

  /** Works in chunks, so that a huge binary file is refused without being read. */
  private static String decode(InputStream in, boolean allowNul) throws IOException {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer bytes = ByteBuffer.allocate(CHUNK_BYTES);
    CharBuffer chars = CharBuffer.allocate(CHUNK_BYTES);
    StringBuilder text = new StringBuilder();
    int count;
    do {
      count = in.read(bytes.array(), bytes.position(), bytes.remaining());
      bytes.position(bytes.position() + Math.max(count, 0)).flip();
      boolean malformed = decoder.decode(bytes, chars.clear(), count < 0).isError();
      String chunk = chars.flip().toString();
      int nul = allowNul ? -1 : chunk.indexOf('\0');
      text.append(nul < 0 ? chunk : chunk.substring(0, nul));
      if (nul >= 0) {
        throw NotTextException.zeroByte(lastLine(text));
      }
      if (malformed) {
        throw NotTextException.malformedByte(lastLine(text), bytes.get(), text.isEmpty());
      }
      bytes.compact();
    } while (count >= 0);
    return text.toString();
  }

  private static int lastLine(StringBuilder text) {
    return new LineMap(text.toString()).lineAt(text.length());
  }

  /** Turns CR into LF in a text that has no LF, as old Macs saved it. No offset changes. */
  static String withLineFeeds(String text) {
    return text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
  }
}
