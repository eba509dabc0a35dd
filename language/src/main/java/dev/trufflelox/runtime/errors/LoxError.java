package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.ReadOnlyArray;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.Nil;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A runtime error, or a value that {@code throw} threw. {@link Errors} words the former. */
@ExportLibrary(InteropLibrary.class)
@SuppressWarnings("serial")
public final class LoxError extends AbstractTruffleException {
  private static final String[] MEMBERS = {"message", "line", "detail", "hint", "value"};

  private final @Nullable Object thrownValue;
  private final @Nullable String detail;

  /** Lazy, because a program that catches the error never needs it. */
  private final @Nullable Supplier<@Nullable String> hint;

  LoxError(
      @Nullable Node location,
      @Nullable String message,
      @Nullable Object thrownValue,
      @Nullable String detail,
      @Nullable Supplier<@Nullable String> hint) {
    super(message, location);
    this.thrownValue = thrownValue;
    this.detail = detail;
    this.hint = hint;
  }

  public static LoxError thrown(Node location, Object value) {
    return new LoxError(location, null, value, null, null);
  }

  /** Null for a runtime error. */
  public @Nullable Object thrownValue() {
    return thrownValue;
  }

  @Override
  @TruffleBoundary
  public String getMessage() {
    return thrownValue == null
        ? Objects.requireNonNull(super.getMessage())
        : Display.of(ErrorInstances.messageOf(thrownValue), getLocation());
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  Object getMembers(boolean includeInternal) {
    return new ReadOnlyArray(MEMBERS);
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberReadable(String member) {
    return Arrays.asList(MEMBERS).contains(member);
  }

  @ExportMessage
  @TruffleBoundary
  Object readMember(String member) throws UnknownIdentifierException {
    Object value =
        switch (member) {
          case "message" -> getMessage();
          case "line" -> Errors.lineOf(getLocation());
          case "detail" -> detail;
          case "hint" -> hint == null ? null : hint.get();
          case "value" -> thrownValue;
          default -> throw UnknownIdentifierException.create(member);
        };
    return value == null ? Nil.NIL : value;
  }
}
