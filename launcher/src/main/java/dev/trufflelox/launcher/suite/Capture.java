package dev.trufflelox.launcher.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** Collects a test's output, up to a limit: a broken interpreter may well print without end. */
final class Capture extends ByteArrayOutputStream {
  private static final int MAX_BYTES = 16 << 20;

  @Override
  public synchronized void write(int b) {
    if (count < MAX_BYTES) {
      super.write(b);
    }
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    super.write(bytes, offset, Math.min(length, MAX_BYTES - count));
  }

  String text() {
    return toString(UTF_8) + (size() == MAX_BYTES ? "\n(output cut off at 16 MB)\n" : "");
  }
}
