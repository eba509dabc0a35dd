package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A runtime error, or a value that {@code throw} threw. {@code Errors} has the wording of the
 * former.
 *
 * <p>To Truffle, an {@link AbstractTruffleException} is an error of the program, and any other
 * exception is a bug in the interpreter. It has no Java stack trace, so it is cheap to throw, and
 * where the {@code catch} is compiled with the {@code throw} it is just a jump. Truffle adds a Lox
 * frame each time it leaves a function, and the host gets it as a {@code PolyglotException}.
 */
@ExportLibrary(InteropLibrary.class)
@SuppressWarnings("serial")
public final class LoxError extends AbstractTruffleException {
  private static final String[] MEMBERS = {"message", "line", "detail", "hint", "value"};

  private @Nullable Object thrownValue;

  /**
   * The text of the thrown value, once {@link #prepareReport} has run the program's code for it.
   */
  private @Nullable String reportedText;

  private @Nullable String detail;

  /** Lazy, because a program that catches the error never needs it. */
  private @Nullable Supplier<@Nullable String> hint;

  @TruffleBoundary
  public LoxError(@Nullable Node location, String message) {
    this(location, message, null, null);
  }

  /** The detail says what was found, and the hint what may have been meant. */
  public LoxError(
      @Nullable Node location,
      String message,
      @Nullable String detail,
      @Nullable Supplier<@Nullable String> hint) {
    this(location, message, null, detail, hint);
  }

  private LoxError(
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

  /** Takes over the trace of an exception that is not a LoxError. */
  public LoxError(AbstractTruffleException original) {
    super(original);
    this.detail = null;
    this.hint = null;
  }

  public static LoxError thrown(@Nullable Node location, Object value) {
    return new LoxError(location, null, value, null, null);
  }

  public LoxError withHint(Supplier<@Nullable String> lazyHint) {
    hint = lazyHint;
    return this;
  }

  /** Makes this ready to be thrown again, so that the next {@code catch} gets the same value. */
  public LoxError carrying(Object value) {
    thrownValue = value;
    reportedText = null;
    return this;
  }

  /**
   * Runs any {@code toString()} that the message needs, as the error leaves Lox. So it runs once,
   * and {@link #getMessage} is safe to call at any time. If it fails, the error that is reported is
   * still this one.
   */
  @TruffleBoundary
  public LoxError prepareReport() {
    if (thrownValue instanceof LoxObject object) {
      try {
        Object shown = object.toStringMethod() != null ? object : object.uncaughtMessage();
        reportedText = Display.asString(shown, getLocation()).text();
      } catch (LoxError failure) {
        reportedText = null;
        detail = "its toString() failed: " + failure.getMessage();
      }
    }
    return this;
  }

  /** A copy that has the same place, but no trace yet. */
  public LoxError withoutTrace() {
    return new LoxError(getLocation(), super.getMessage(), thrownValue, detail, hint);
  }

  /** Null for a runtime error that nothing has caught yet. */
  public @Nullable Object thrownValue() {
    return thrownValue;
  }

  @Override
  @TruffleBoundary
  public String getMessage() {
    if (thrownValue == null) {
      return Objects.requireNonNull(super.getMessage());
    }
    if (reportedText != null) {
      return reportedText;
    }
    Object shown = thrownValue instanceof LoxObject object ? object.uncaughtMessage() : thrownValue;
    return Display.of(shown, getLocation());
  }

  /** An exception of the host's has no node of its own, but its trace has one. */
  @Override
  @TruffleBoundary
  public @Nullable SourceSection getEncapsulatingSourceSection() {
    Node site = Locations.siteOf(this);
    return site == null ? null : site.getEncapsulatingSourceSection();
  }

  private @Nullable String fullHint() {
    String own = hint == null ? null : hint.get();
    SourceSection place = getEncapsulatingSourceSection();
    String ofSource = place == null ? null : Language.get(null).hintAbout(place);
    if (own == null || ofSource == null) {
      return own == null ? ofSource : own;
    }
    return own + " " + ofSource;
  }

  @ExportMessage
  boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  Class<? extends TruffleLanguage<?>> getLanguage() {
    return Language.CLASS;
  }

  /** What a debugger shows when it stops at the error. */
  @ExportMessage
  Object toDisplayString(boolean allowSideEffects) {
    return getMessage();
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
          case "line" -> Locations.lineOf(Locations.siteOf(this));
          case "detail" -> detail;
          case "hint" -> fullHint();
          case "value" -> thrownValue;
          default -> throw UnknownIdentifierException.create(member);
        };
    return value == null ? Nil.NIL : value;
  }
}
