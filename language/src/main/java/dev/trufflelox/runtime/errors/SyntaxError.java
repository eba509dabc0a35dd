package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Span;
import java.util.List;
import java.util.Objects;

/** All the compile errors of one source. Its message is the book's lines. */
@ExportLibrary(InteropLibrary.class)
@SuppressWarnings("serial")
public final class SyntaxError extends AbstractTruffleException {
  private static final String DIAGNOSTICS = "diagnostics";

  private final Source source;
  private final List<CompileError> errors;
  private final boolean isIncomplete;

  public SyntaxError(Source source, List<CompileError> errors, boolean isIncomplete) {
    super(String.join("\n", errors.stream().map(CompileError::text).toList()));
    this.source = source;
    this.errors = errors;
    this.isIncomplete = isIncomplete;
  }

  @ExportMessage
  ExceptionType getExceptionType() {
    return ExceptionType.PARSE_ERROR;
  }

  @ExportMessage
  boolean isExceptionIncompleteSource() {
    return isIncomplete;
  }

  @ExportMessage
  boolean hasSourceLocation() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  SourceSection getSourceLocation() {
    Span span = errors.get(0).span();
    return source.createSection(span.start(), span.length());
  }

  @ExportMessage
  @TruffleBoundary
  Object toDisplayString(boolean allowSideEffects) {
    return Objects.requireNonNull(getMessage());
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  Object getMembers(boolean includeInternal) {
    return new ReadOnlyArray(new Object[] {DIAGNOSTICS});
  }

  @ExportMessage
  boolean isMemberReadable(String member) {
    return DIAGNOSTICS.equals(member);
  }

  @ExportMessage
  @TruffleBoundary
  Object readMember(String member) throws UnknownIdentifierException {
    if (!isMemberReadable(member)) {
      throw UnknownIdentifierException.create(member);
    }
    return new ReadOnlyArray(errors.stream().map(SyntaxError::describe).toArray());
  }

  private static ReadOnlyRecord describe(CompileError error) {
    return new ReadOnlyRecord()
        .with("text", error.text())
        .with("message", error.message())
        .with("line", error.line())
        .with("where", error.where())
        .with("start", error.span().start())
        .with("length", error.span().length())
        .with("hint", error.hint());
  }
}
