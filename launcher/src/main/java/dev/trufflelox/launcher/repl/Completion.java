package dev.trufflelox.launcher.repl;

import dev.trufflelox.analysis.Analysis;
import dev.trufflelox.analysis.Occurrence.Definition;
import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.syntax.Keywords;
import dev.trufflelox.syntax.ParseOptions;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jspecify.annotations.Nullable;

/** Completes variables, members, keywords, commands and file names. It never runs Lox code. */
record Completion(Context context, ParseOptions grammar, Members members) implements Completer {
  private static final List<String> COMMANDS = List.of(":help", ":load", ":quit");

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    for (String name : namesFor(TypedWord.at(line.line(), line.cursor()))) {
      // No space after a name, since a dot or a parenthesis is as likely to follow.
      candidates.add(new Candidate(name, name, null, null, null, null, name.startsWith(":")));
    }
  }

  private Collection<String> namesFor(TypedWord typed) {
    String before = typed.line().substring(0, typed.start());
    if (before.equals(TypedWord.LOAD)) {
      return filesInFolderOf(typed.word());
    }
    if (typed.word().startsWith(":")) {
      return COMMANDS;
    }
    if (before.endsWith("\".") || before.endsWith("'.")) {
      return members.ofStrings();
    }
    if (before.endsWith(".")) {
      Value receiver = valueEndingAt(before, before.length() - 1);
      return receiver == null ? List.of() : new TreeSet<>(members.of(receiver));
    }
    return variablesAndKeywords(typed);
  }

  /** The variables are the session's globals, and those that the unfinished entry declares. */
  private Set<String> variablesAndKeywords(TypedWord typed) {
    Set<String> names = new TreeSet<>(Keywords.all(grammar.strict()));
    names.addAll(globals().getMemberKeys());
    Analysis entry = Analysis.of(typed.line(), grammar);
    for (Definition variable : entry.index().visibleAt(typed.cursor()).values()) {
      if (variable.name().span().start() != typed.start()) {
        names.add(variable.name().text());
      }
    }
    return names;
  }

  /** The value of a chain of names such as {@code a.b.c}, or null if it is anything else. */
  private @Nullable Value valueEndingAt(String line, int end) {
    int start = TypedWord.startOfName(line, end);
    Value owner = line.startsWith(".", start - 1) ? valueEndingAt(line, start - 1) : globals();
    String name = line.substring(start, end);
    return owner == null ? null : Members.peek(owner, name);
  }

  private Value globals() {
    return context.getBindings(Contexts.LANGUAGE);
  }

  private static List<String> filesInFolderOf(String typed) {
    String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
    File[] files = new File(folder.isEmpty() ? "." : folder).listFiles();
    return Stream.of(files == null ? new File[0] : files)
        .filter(file -> file.isDirectory() || file.getName().endsWith(".lox"))
        .map(file -> folder + file.getName() + (file.isDirectory() ? "/" : ""))
        .toList();
  }
}
