package dev.trufflelox.launcher.repl;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.Declaration;

/** The answers to {@code :help}. */
record Help(Builtins builtins) {
  private static final String GLOBAL = "global";

  String overview() {
    return """
        Type a statement to run it, or an expression to see its value.

          :help NAME   describe a builtin, or all of: %s, %s
          :load FILE   run a file here, and keep what it defines
          :quit        leave, as Ctrl-D does
          Tab          complete a name
          Ctrl-C       stop the running code, or drop the entry
          Up, Ctrl-R   recall an entry, search for one
        """
        .formatted(GLOBAL, String.join(", ", Catalogue.OWNERS));
  }

  String about(String topic) {
    String lines =
        builtins.declarations().stream()
            .filter(builtin -> isKnownAs(builtin, topic))
            .sorted(comparing(Help::groupOf).thenComparing(Declaration::name))
            .map(Help::describe)
            .collect(joining());
    return lines.isEmpty() ? "No builtin is called '" + topic + "'.\n" : lines;
  }

  private static boolean isKnownAs(Declaration builtin, String topic) {
    return topic.equals(groupOf(builtin))
        || topic.equals(builtin.name())
        || topic.equals(prefixOf(builtin) + builtin.name());
  }

  private static String describe(Declaration builtin) {
    return "%-28s %s\n".formatted(prefixOf(builtin) + builtin.signature(), builtin.description());
  }

  private static String groupOf(Declaration builtin) {
    return requireNonNullElse(builtin.owner(), GLOBAL);
  }

  private static String prefixOf(Declaration builtin) {
    return builtin.owner() == null ? "" : builtin.owner() + ".";
  }
}
