package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The last few long strings that came from the host. Each read of {@code row.text} hands over the
 * same Java string, and converting it each time would make {@code row.text[i]} in a loop quadratic.
 */
public final class HostStrings {
  /** A shorter string is converted about as quickly as it is found. */
  static final int MIN_LENGTH = 128;

  private static final int REMEMBERED = 8;

  private final Deque<WeakReference<LoxString>> recent = new ArrayDeque<>(REMEMBERED);

  public HostStrings() {}

  @TruffleBoundary
  LoxString convert(String text) {
    for (WeakReference<LoxString> reference : recent) {
      LoxString known = reference.get();
      // By identity, since comparing the text would cost as much as converting it.
      if (known != null && known.text() == text) {
        return known;
      }
    }
    if (recent.size() == REMEMBERED) {
      recent.removeLast();
    }
    LoxString string = LoxString.of(text);
    recent.addFirst(new WeakReference<>(string));
    return string;
  }
}
