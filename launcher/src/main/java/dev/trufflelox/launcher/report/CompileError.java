package dev.trufflelox.launcher.report;

import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One of the errors that a syntax exception carries. {@code text} is the book's line for it. */
record CompileError(String text, String message, int start, int length, @Nullable String hint) {

  static List<CompileError> allIn(PolyglotException exception) {
    Value diagnostics = exception.getGuestObject().getMember("diagnostics");
    List<CompileError> errors = new ArrayList<>();
    for (long i = 0; i < diagnostics.getArraySize(); i++) {
      Value error = diagnostics.getArrayElement(i);
      errors.add(
          new CompileError(
              error.getMember("text").asString(),
              error.getMember("message").asString(),
              error.getMember("start").asInt(),
              error.getMember("length").asInt(),
              error.getMember("hint").asString()));
    }
    return errors;
  }
}
