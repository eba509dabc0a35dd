package dev.trufflelox.launcher.repl;

import static java.util.stream.Collectors.joining;

import dev.trufflelox.launcher.run.Contexts;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;

/** The answers to {@code :help}. The language describes its own builtins. */
final class Help {
  private record Builtin(String owner, String name, String signature, String description) {
    String qualified(String text) {
      return owner.equals("global") ? text : owner + "." + text;
    }

    boolean isKnownAs(String topic) {
      return topic.equals(owner) || topic.equals(name) || topic.equals(qualified(name));
    }
  }

  private final List<Builtin> builtins = new ArrayList<>();

  Help(Context context) {
    Value all = context.getBindings(Contexts.LANGUAGE).getMember("__library__");
    for (long i = 0; i < all.getArraySize(); i++) {
      Value each = all.getArrayElement(i);
      builtins.add(
          new Builtin(
              each.getMember("owner").asString(),
              each.getMember("name").asString(),
              each.getMember("signature").asString(),
              each.getMember("description").asString()));
    }
  }

  String overview() {
    return """
        Type a statement to run it, or an expression to see its value.

          :help NAME   describe a builtin, or all of: global, list, map, string
          :load FILE   run a file here, and keep what it defines
          :quit        leave, as Ctrl-D does
          Tab          complete a name
          Ctrl-C       stop the running code, or drop the entry
          Up, Ctrl-R   recall an entry, search for one
        """;
  }

  String about(String topic) {
    String lines =
        builtins.stream()
            .filter(each -> each.isKnownAs(topic))
            .map(
                each ->
                    String.format(
                        "%-28s %s\n", each.qualified(each.signature()), each.description()))
            .collect(joining());
    return lines.isEmpty() ? "No builtin is called '" + topic + "'.\n" : lines;
  }
}
