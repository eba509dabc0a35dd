package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** Errors exactly as the book's interpreters print them, for test suites and other programs. */
final class BookLayout {
  private BookLayout() {}

  static String of(PolyglotException error, @Nullable Source main) {
    List<String> lines = new ArrayList<>();
    if (error.isSyntaxError()) {
      String file = fileNote(error.getSourceLocation().getSource(), main);
      CompileError.allIn(error).forEach(each -> lines.add(each.text() + file));
    } else {
      lines.add(String.valueOf(error.getMessage()));
      lines.addAll(trace(error, main));
    }
    return String.join("\n", lines) + "\n";
  }

  /** A line for each call, innermost first. Builtins have no place in the source, and no line. */
  static List<String> trace(PolyglotException error, @Nullable Source main) {
    List<String> frames = new ArrayList<>();
    Map<Source, String> notes = new HashMap<>();
    for (PolyglotException.StackFrame frame : error.getPolyglotStackTrace()) {
      SourceSection location = frame.isGuestFrame() ? frame.getSourceLocation() : null;
      if (location != null) {
        String file = notes.computeIfAbsent(location.getSource(), source -> fileNote(source, main));
        frames.add("[line " + location.getEndLine() + "] in " + caller(frame.getRootName()) + file);
      }
    }
    return FrameFolding.fold(frames);
  }

  static String nameOf(Source source) {
    String path = source.getPath();
    return Text.printable(path == null ? source.getName() : Text.shortPath(path));
  }

  private static String fileNote(Source source, @Nullable Source main) {
    return source.equals(main) || source.isInteractive() ? "" : " (" + nameOf(source) + ")";
  }

  /** A function that shares the top level's name has its brackets already. */
  private static String caller(String root) {
    return root.equals("script") || root.equals("<fn>") || root.endsWith("()") ? root : root + "()";
  }
}
