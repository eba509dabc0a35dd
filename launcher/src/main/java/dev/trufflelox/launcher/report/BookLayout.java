package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.SourceFile;
import dev.trufflelox.launcher.io.Text;
import dev.trufflelox.syntax.CompileError;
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

  static String of(List<CompileError> errors, SourceFile file, boolean nameFile) {
    String note = nameFile ? fileNote(file.name()) : "";
    StringBuilder text = new StringBuilder();
    errors.forEach(error -> text.append(error.text()).append(note).append('\n'));
    return text.toString();
  }

  static String of(PolyglotException runtimeError, @Nullable Source main) {
    List<String> lines = new ArrayList<>();
    lines.add(String.valueOf(runtimeError.getMessage()));
    lines.addAll(trace(runtimeError, main));
    return String.join("\n", lines) + "\n";
  }

  /** A line for each call, innermost first. Builtins have no place in the source, and no line. */
  static List<String> trace(PolyglotException error, @Nullable Source main) {
    List<String> frames = new ArrayList<>();
    Map<Source, String> notes = new HashMap<>();
    for (PolyglotException.StackFrame frame : error.getPolyglotStackTrace()) {
      SourceSection location = frame.isGuestFrame() ? frame.getSourceLocation() : null;
      if (location != null) {
        String file =
            notes.computeIfAbsent(
                location.getSource(),
                source -> isNamed(source, main) ? fileNote(nameOf(source)) : "");
        frames.add("[line " + location.getEndLine() + "] in " + caller(frame.getRootName()) + file);
      }
    }
    return FrameFolding.fold(frames);
  }

  static SourceFile fileOf(Source source) {
    return new SourceFile(nameOf(source), source.getCharacters().toString());
  }

  private static String nameOf(Source source) {
    String path = source.getPath();
    return Text.printable(path == null ? source.getName() : Text.shortPath(path));
  }

  /** Whether a line about this source ends with its name. */
  static boolean isNamed(Source source, @Nullable Source main) {
    return !source.equals(main) && !source.isInteractive();
  }

  private static String fileNote(String name) {
    return " (" + name + ")";
  }

  /** A function called {@code script} comes as {@code script()}, to tell it from the top level. */
  private static String caller(String root) {
    return root.equals("script") || root.equals("<fn>") || root.endsWith("()") ? root : root + "()";
  }
}
