package dev.trufflelox.runtime.io;

import java.io.IOException;

/** Bytes that are not UTF-8 text. The message can follow "Can't read 'name':". */
@SuppressWarnings("serial")
public final class NotTextException extends IOException {
  NotTextException(String cause) {
    super("it is not UTF-8 text (" + cause + ")");
  }
}
