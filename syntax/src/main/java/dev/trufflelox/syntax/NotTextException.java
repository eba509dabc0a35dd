package dev.trufflelox.syntax;

import java.io.IOException;

/** Bytes that are not UTF-8 text. The message can follow "Can't read 'name':". */
public final class NotTextException extends IOException {
  private static final long serialVersionUID = 1;

  private NotTextException(long line, String found) {
    super("it is not UTF-8 text (line " + line + " has " + found + ")");
  }

  public static NotTextException zeroByte(long line) {
    return new NotTextException(line, "a zero byte, as in UTF-16 or a binary file");
  }

  /**
   * A byte that is malformed UTF-8. As a file's first, 0xFE or 0xFF is UTF-16's byte order mark.
   */
  public static NotTextException malformedByte(long line, byte malformed, boolean isFirst) {
    int value = Byte.toUnsignedInt(malformed);
    String likely = isFirst && value >= 0xFE ? "UTF-16" : "Latin-1 or a binary file";
    return new NotTextException(line, String.format("the byte 0x%X, as in %s", value, likely));
  }
}
