package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;
import dev.trufflelox.syntax.NotTextException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Text to and from bytes, by the JDK's charsets. What does not fit is an error, never a '?'. */
public final class Encodings {
  private static final int CHUNK_CHARS = 1 << 14;

  /** Bytes that are not text in an encoding other than UTF-8. */
  static final class MismatchException extends IOException {
    private static final long serialVersionUID = 1;

    MismatchException(Charset charset, long line, String found) {
      super("it is not " + charset.name() + " text (line " + line + " has " + found + ")");
    }
  }

  private Encodings() {}

  public static Charset named(String name, Node location) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw Errors.error(
          location,
          "Unknown encoding '"
              + name
              + "'. Some known ones are UTF-8, UTF-16, ISO-8859-1 and windows-1252.");
    }
  }

  static IOException malformedByte(Charset charset, long line, byte malformed, boolean isFirst) {
    return charset.equals(StandardCharsets.UTF_8)
        ? NotTextException.malformedByte(line, malformed, isFirst)
        : new MismatchException(charset, line, "the byte 0x%X".formatted(malformed));
  }

  static IOException zeroByte(Charset charset, long line) {
    return charset.equals(StandardCharsets.UTF_8)
        ? NotTextException.zeroByte(line)
        : new MismatchException(charset, line, "a zero byte");
  }

  /** Takes the array over. */
  public static LoxString decode(byte[] bytes, Charset charset, Node location) throws IOException {
    boolean isUtf8 = charset.equals(StandardCharsets.UTF_8);
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer input = ByteBuffer.wrap(bytes);
    CharBuffer chars = CharBuffer.allocate(Math.min(CHUNK_CHARS, bytes.length + 2));
    TextBuilder text = new TextBuilder(location);
    CoderResult result;
    do {
      TruffleSafepoint.poll(location);
      result = decoder.decode(input, chars.clear(), /* endOfInput= */ true);
      // UTF-8 is decoded only to check it.
      if (!isUtf8) {
        text.append(LoxString.of(chars.flip().toString()));
      }
    } while (result.isOverflow());
    if (result.isError()) {
      int at = input.position();
      throw malformedByte(
          charset, lastLineOf(new String(bytes, 0, at, charset)), bytes[at], at == 0);
    }
    LoxString decoded = isUtf8 ? LoxString.ofUtf8(bytes) : text.build();
    TextBuilder.checkLength(decoded.length(), location);
    return decoded;
  }

  public static byte[] encode(LoxString text, Charset charset) throws IOException {
    if (charset.equals(StandardCharsets.UTF_8)) {
      return text.bytes();
    }
    if (!charset.canEncode()) {
      throw new IOException("the encoding " + charset.name() + " can only be read");
    }
    CharBuffer chars = CharBuffer.wrap(text.text());
    try {
      ByteBuffer encoded = charset.newEncoder().encode(chars);
      byte[] bytes = new byte[encoded.remaining()];
      encoded.get(bytes);
      return bytes;
    } catch (CharacterCodingException e) {
      int at = chars.position();
      String character = Character.toString(text.text().codePointAt(at));
      throw new IOException(
          "the encoding "
              + charset.name()
              + " has no '"
              + character
              + "', which is on line "
              + lastLineOf(text.text().substring(0, at)),
          e);
    }
  }

  private static long lastLineOf(String text) {
    return 1 + text.chars().filter(each -> each == '\n').count();
  }
}
