package dev.trufflelox.interop;

import com.oracle.truffle.api.interop.UnsupportedMessageException;
import org.jspecify.annotations.Nullable;

/** For interop messages that have an answer only for some receivers. */
public final class Answers {
  private Answers() {}

  public static <T> T orUnsupported(@Nullable T answer) throws UnsupportedMessageException {
    if (answer == null) {
      throw UnsupportedMessageException.create();
    }
    return answer;
  }
}
