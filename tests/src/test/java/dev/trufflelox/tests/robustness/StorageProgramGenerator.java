package dev.trufflelox.tests.robustness;

import java.util.function.Supplier;

/**
 * Writes a program whose hot loop reads and writes a map or a list. Late in the loop, once that is
 * compiled, it does things that change how the collection is stored.
 */
final class StorageProgramGenerator {
  private static final int ROUNDS = 240;
  private static final int SURPRISES = 4;

  private final Choices choices;

  private StorageProgramGenerator(long seed) {
    this.choices = new Choices(seed, /* additions= */ true);
  }

  static String withMap(long seed) {
    return new StorageProgramGenerator(seed).mapProgram();
  }

  static String withList(long seed) {
    return new StorageProgramGenerator(seed).listProgram();
  }

  private String mapProgram() {
    String key = key();
    return program(
        choices.oneOf("[:]", "[\"a\": 1, \"b\": 2]", "[\"a\": \"x\", \"b\": 2]", "[1: 2]"),
        """
        c[%s] = %s;
        seen.push(c[%s]);
        seen.push(c.has(%s));
        seen.push(c["a"]);
        """
            .formatted(key, value(), key, key()),
        this::mapSurprise);
  }

  private String mapSurprise() {
    return switch (choices.below(7)) {
      case 0 -> "c.clear();";
      case 1 -> "for (var k in c) if (c.length > 2) c.remove(k);";
      case 2 -> "for (var k in c) c[k] = " + value() + ";";
      case 3 -> "for (var j = i; j < i + 40; j += 1) c[j + 0.5] = " + value() + ";";
      case 4 -> "other = c; c = fresh();";
      case 5 -> "c.remove(\"a\"); c[\"a\"] = " + value() + ";";
      default -> "c[" + key() + "] = " + value() + ";";
    };
  }

  private String key() {
    return choices.oneOf(
        "i % 7",
        "-(i % 50)",
        "\"b\"",
        "'k${i % 20}'",
        "'a key that is löng ${i % 9}'",
        "\"é\".repeat(i % 11)",
        "things[i % 5]",
        "(i < 150 ? i % 5 : things[i % 5])",
        "(i < 170 ? \"a\" : i)");
  }

  private String value() {
    return choices.oneOf("i", "i / 4", "(i < 190 ? i : nil)", "'v${i}'", "(i % 3 == 0 ? i : true)");
  }

  private String listProgram() {
    return program(
        choices.oneOf("List(90, 1)", "List(90, 1)", "List(90, \"s\")"),
        """
        c[i %% c.length] = %s;
        seen.push(c[i * 7 %% c.length]);
        seen.push(other[i %% other.length]);
        %s
        """
            .formatted(
                choices.oneIn(3) ? value() : "i",
                choices.oneOf(
                    "c.push(i);",
                    "c.push(c.removeAt(0));",
                    "c.insert(0, c.pop());",
                    "c = c.slice(1, c.length); c.push(i);")),
        this::listSurprise);
  }

  private String listSurprise() {
    return switch (choices.below(7)) {
      case 0 -> "other = c.slice(3, c.length);";
      case 1 -> "other = c.slice(0, c.length - 3);";
      case 2 -> "other = c; c = c.slice(2, c.length - " + choices.below(2) + ");";
      case 3 -> "other = c.slice(1, c.length); other.push(" + value() + "); other.reverse();";
      case 4 -> "c.insert(" + choices.below(40) + ", " + value() + ");";
      case 5 -> "c.sort(fun (a, b) { return str(a).compare(str(b)); });";
      default -> "c[5] = \"boxed\";";
    };
  }

  /** The surprises come in the middle of a walk, which goes on over the changed collection. */
  private String program(String fresh, String everyRound, Supplier<String> surprise) {
    StringBuilder surprises = new StringBuilder();
    for (int i = 0; i < SURPRISES; i++) {
      int round = ROUNDS / 3 + choices.below(ROUNDS / 2);
      surprises.append("if (i == %d) { %s }\n".formatted(round, surprise.get()));
    }
    return """
        class Thing {}
        var things = [true, nil, Thing(), [], Thing];
        fun fresh() { return %s; }
        var c = fresh();
        var other = fresh();
        var seen = [];

        fun surprise(i) {
        %s}

        fun step(i) {
        %s  var steps = 0;
          for (var element in c) {
            seen.push(element);
            if (steps == 0) surprise(i);
            steps += 1;
            if (steps == 4) break;
          }
        }

        for (var i = 0; i < %d; i += 1) {
          step(i);
          print seen;
          seen = [];
        }
        print c;
        print other;
        print "done";
        """
        .formatted(fresh, surprises.toString().indent(2), everyRound.indent(2), ROUNDS);
  }
}
