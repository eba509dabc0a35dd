package dev.trufflelox.launcher.repl;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.trufflelox.launcher.repl.Builtins.Builtin;
import dev.trufflelox.syntax.catalogue.Declaration;

/** The answers to {@code :help}. */
record Help(Builtins builtins) {
  String overview() {
    return """
        Type a statement to run it, or an expression to see its value.

          :help NAME   describe a builtin, or all of a group, such as list or json
          :load FILE   run a file here, and keep what it defines
          :quit        leave, as Ctrl-D does
          Tab          complete a name
          Ctrl-C       stop the running code, or drop the entry
          Up, Ctrl-R   recall an entry, search for one
        The groups are: %s
        """
        .formatted(String.join(", ", builtins.groups()));
  }

  String about(String topic) {
    String lines =
        builtins.all().stream()
            .filter(builtin -> isKnownAs(builtin, topic))
            .sorted(
                comparing(Builtin::group).thenComparing(builtin -> builtin.declaration().name()))
            .map(Help::describe)
            .collect(joining());
    return lines.isEmpty() ? "No builtin is called '" + topic + "'.\n" : lines;
  }

  private static boolean isKnownAs(Builtin builtin, String topic) {
    String name = builtin.declaration().name();
    return topic.equals(builtin.group())
        || topic.equals(name)
        || topic.equals(builtin.prefix() + name);
  }

  private static String describe(Builtin builtin) {
    Declaration declared = builtin.declaration();
    return "%-28s %s\n".formatted(builtin.prefix() + declared.signature(), declared.description());
  }
}
