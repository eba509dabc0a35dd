package dev.trufflelox.launcher.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;

/** The lines of a runtime error's trace, innermost call first. */
final class StackTrace {
  private StackTrace() {}

  static List<String> of(PolyglotException error, Source main) {
    List<String> frames = new ArrayList<>();
    for (PolyglotException.StackFrame frame : error.getPolyglotStackTrace()) {
      SourceSection location = frame.isGuestFrame() ? frame.getSourceLocation() : null;
      if (location != null) {
        Source source = location.getSource();
        String file =
            source.equals(main) || source.isInteractive() ? "" : " (" + nameOf(source) + ")";
        frames.add(describe(location.getEndLine(), frame.getRootName()) + file);
      }
    }
    return FrameFolding.fold(frames);
  }

  /** A file's path from the working directory if it lies below it, and else its whole path. */
  static String nameOf(Source source) {
    if (source.getPath() == null) {
      return source.getName();
    }
    Path here = Path.of("").toAbsolutePath();
    Path file = here.resolve(source.getPath()).normalize();
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }

  private static String describe(int line, String function) {
    boolean named = !function.equals("script") && !function.equals("<fn>");
    return "[line " + line + "] in " + function + (named ? "()" : "");
  }
}
