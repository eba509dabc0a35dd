package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import org.jspecify.annotations.Nullable;

/** Turns a missing answer to an interop message into the exception that interop expects. */
public final class Answers {
  private Answers() {}

  public static <T> T orUnsupported(@Nullable T answer) throws UnsupportedMessageException {
    if (answer == null) {
      throw UnsupportedMessageException.create();
    }
    return answer;
  }

  public static Object orUnknown(@Nullable Object member, String name)
      throws UnknownIdentifierException {
    if (member == null) {
      throw UnknownIdentifierException.create(name);
    }
    return member;
  }
}
