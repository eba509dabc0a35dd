package dev.trufflelox.tests.robustness;

import java.util.function.Supplier;

/**
 * Writes a random program that is valid, ends soon, and prints {@code done} last. It runs the same
 * code for some rounds, so that the code gets compiled, and in the last few changes what the
 * compiler relied on: the types of variables and fields, callees, classes.
 */
final class ProgramGenerator {
  static final int ROUNDS = 12;

  /** Each call burns fuel and returns at once when there is none, which ends any recursion. */
  private static final String PRELUDE =
      """
      var round = 0;
      var fuel = 0;
      fun first(a, b) { return a; }
      class Plain {
        init(n, v) { this.n = n; this.v = v; }
        m(a, b) { return this.n + a; }
      %s
      }
      class Padded {
        init(n, v) { this.p = 0; this.q = nil; this.r = 0; this.s = ""; this.t = 0; this.v = v; this.n = n; }
        m(a, b) { this.v = b; return a; }
      %s
      }
      """;

  private static final String ADDED_PRELUDE =
      PRELUDE.formatted(
              """
              class make(n, v = n) { return this(n, v); }
              g { return this.n * 2; }
              iterator() { return (this.n, this.v); }
              """,
              """
              class make(n, v = nil) { return this(n + 1, v); }
              g { return this.p += 1; }
              iterator() { return Cursor(this.n); }
              toString() { return 'padded ${this.n}'; }
              """)
          + """
          class Cursor {
            init(n, left = 2) { this.n = n; this.left = left; }
            hasNext() { return this.left > 0; }
            next() { return this.n + (this.left -= 1); }
          }
          fun whole(n) { return abs(n) < 1e10 ? floor(n) : 7; }
          fun small(n) { return abs(whole(n)) % 4; }
          """;

  /** What is allowed where a statement stands. */
  private record Place(int depth, boolean inFunction, boolean inLoop) {
    Place nested() {
      return new Place(depth - 1, inFunction, inLoop);
    }

    Place loopBody() {
      return new Place(depth - 1, inFunction, true);
    }

    Place functionBody() {
      return new Place(depth - 1, true, false);
    }
  }

  private static final Place TOP = new Place(3, false, false);

  private final Choices choices;
  private final ExpressionGenerator expressions;

  private ProgramGenerator(Choices choices) {
    this.choices = choices;
    this.expressions = new ExpressionGenerator(choices);
  }

  /** Without the additions it is a book program, and jlox prints the same values for it. */
  static String generate(long seed, boolean additions) {
    return new ProgramGenerator(new Choices(seed, additions)).program();
  }

  private String program() {
    StringBuilder text = new StringBuilder();
    choices.declareReadOnly("round", Type.NUMBER);
    for (Type type : choices.types()) {
      text.append(variable(type, expressions.constant(type)));
    }
    text.append(function(TOP)).append(subclass(TOP)).append(function(TOP));
    String steps = repeat(4, this::step);
    return (choices.additions() ? ADDED_PRELUDE : PRELUDE.formatted("", ""))
        + (choices.oneIn(2) ? onGlobals(text, steps) : onLocals(text, steps))
        + "print \"done\";\n";
  }

  /** Runs the steps twice over, and declares a function anew in between. */
  private String onGlobals(CharSequence declarations, String steps) {
    String rounds = rounds("step();\n");
    String redefinition =
        "fun " + choices.assignableVariable(Type.FUNCTION) + functionRest(TOP.nested(), "");
    return declarations + "fun step() {\n" + steps + "}\n" + rounds + redefinition + rounds;
  }

  /** The variables are in the frame of a loop that is compiled while it runs. */
  private static String onLocals(CharSequence declarations, String steps) {
    return "{\n" + declarations + rounds(steps) + "}\n";
  }

  private static String rounds(String body) {
    return "for (round = 0; round < "
        + ROUNDS
        + "; round = round + 1) {\nfuel = 12;\n"
        + body
        + "}\n";
  }

  private String step() {
    String call = "print " + choices.variable(Type.FUNCTION) + expressions.arguments(1) + ";\n";
    String work = choices.inScope(() -> statement(TOP.nested())) + call;
    return choices.additions() ? "try {\n" + work + "} catch (e) { print e; }\n" : work;
  }

  private String statement(Place place) {
    if (place.depth() <= 0 || choices.oneIn(2)) {
      return choices.additions() && choices.oneIn(2)
          ? addedStatement(place)
          : simpleStatement(place);
    }
    return switch (choices.below(choices.additions() ? 9 : 6)) {
      case 0, 1 ->
          "if (" + condition() + ") " + block(place.nested()) + "else " + block(place.nested());
      case 2, 3 -> countedLoop(place);
      case 4 -> function(place) + publish(Type.FUNCTION);
      case 5 -> subclass(place) + publish(Type.CLASS);
      case 6 -> variable(Type.FUNCTION, "fun " + functionRest(place, "")) + publish(Type.FUNCTION);
      case 7 -> forIn(place);
      default -> tryStatement(place);
    };
  }

  private String simpleStatement(Place place) {
    Type type = choices.type();
    return switch (choices.below(11)) {
      case 0, 1 -> variable(type, expressions.of(type));
      case 2 -> assign(choices.assignableVariable(type), type);
      case 3 -> "if (" + expressions.late() + ") " + assign(choices.assignableVariable(type), type);
      case 4 -> assign(expressions.numberPlace(), Type.NUMBER);
      case 5 -> assign(expressions.anyPlace(), Type.ANY);
      case 6 ->
          "if ("
              + expressions.late()
              + ") "
              + (place.inFunction() && choices.oneIn(2)
                  ? returnStatement()
                  : assign(choices.variable(Type.INSTANCE) + ".m", Type.FUNCTION));
      case 7 -> "print %s + %1$s;\n".formatted(choices.variable(Type.ADDABLE));
      default -> "print " + expressions.of(type) + ";\n";
    };
  }

  private String addedStatement(Place place) {
    if (choices.oneIn(2)) {
      return choices.oneIn(3) ? unpacking() : expressions.fill(Forms.STATEMENTS, 1) + "\n";
    }
    String any = expressions.of(Type.ANY);
    String instance = choices.variable(Type.INSTANCE);
    return switch (choices.below(place.inLoop() ? 9 : 7)) {
      case 0, 1 ->
          "%s %s= %s;\n"
              .formatted(
                  expressions.numberPlace(),
                  expressions.arithmeticOperator(),
                  expressions.of(Type.NUMBER));
      case 2 -> "if (%s) throw %s;\n".formatted(expressions.late(), choices.variable(Type.ADDABLE));
      case 3 ->
          "try { print %s%s; } catch (e) { print type(e) == \"instance\" ? e.message : e; }\n"
              .formatted(any, choices.oneOf(" + 1", " < 2", ".n", "(1, 2)", "[0]"));
      case 4 -> "%s.push(%s);\n".formatted(choices.variable(Type.LIST), any);
      case 5 -> "%s.remove(%s);\n".formatted(choices.variable(Type.MAP), expressions.key());
      case 6 ->
          "setField(%s, 'x${round}', %s); if (%s) deleteField(%1$s, 'x${round}');\n"
              .formatted(instance, any, expressions.late());
      default -> "if (%s) %s;\n".formatted(condition(), choices.oneOf("break", "continue"));
    };
  }

  private String unpacking() {
    String value = "(%s, %s)".formatted(expressions.of(Type.TUPLE), expressions.of(Type.ANY));
    return "var ((%s, %s), %s) = %s;\n"
        .formatted(
            declared(Type.NUMBER),
            declared(Type.ADDABLE),
            choices.oneIn(2) ? "_" : declared(Type.ANY),
            value);
  }

  private String condition() {
    return choices.oneIn(3) ? expressions.late() : expressions.of(Type.BOOLEAN);
  }

  private String returnStatement() {
    return "return " + expressions.of(Type.NUMBER) + ";\n";
  }

  private String assign(String target, Type type) {
    return target + " = " + expressions.of(type) + ";\n";
  }

  private String variable(Type type, String value) {
    return "var " + declared(type) + " = " + value + ";\n";
  }

  private String declared(Type type) {
    String name = choices.newName("v");
    choices.declare(name, type);
    return name;
  }

  /** Lets a closure outlive the scope that it captures. */
  private String publish(Type type) {
    return choices.assignableVariable(type) + " = " + choices.variable(type) + ";\n";
  }

  private String countedLoop(Place place) {
    String counter = choices.newName("i");
    String head =
        "for (var %s = 0; %1$s < %d; %1$s = %1$s + 1) ".formatted(counter, 1 + choices.below(3));
    return head + bodyWith(counter, Type.NUMBER, place.loopBody());
  }

  private String forIn(Place place) {
    String element = choices.newName("e");
    String head =
        choices.oneIn(3)
            ? "for (var (_, %s) in %s) ".formatted(element, expressions.fill(Forms.PAIRS, 1))
            : "for (var %s in %s) ".formatted(element, expressions.fill(Forms.ITERABLES, 1));
    return head + bodyWith(element, Type.ANY, place.loopBody());
  }

  private String tryStatement(Place place) {
    String thrown = choices.newName("e");
    String body = "try " + block(place.nested());
    String handler =
        choices.oneIn(3)
            ? ""
            : "catch (" + thrown + ") " + bodyWith(thrown, Type.ANY, place.nested());
    return body
        + handler
        + (handler.isEmpty() || choices.oneIn(2) ? "finally " + block(place.nested()) : "");
  }

  private String bodyWith(String variable, Type type, Place place) {
    return choices.inScope(
        () -> {
          choices.declareReadOnly(variable, type);
          return block(place);
        });
  }

  private String function(Place place) {
    String name = choices.newName("f");
    choices.declare(name, Type.FUNCTION);
    return "fun " + name + functionRest(place, "");
  }

  private String subclass(Place place) {
    String name = choices.newName("C");
    String head = "class " + name + " < " + choices.variable(Type.CLASS);
    choices.declare(name, Type.CLASS);
    String init =
        choices.oneIn(2)
            ? ""
            : "init(n, v) { this.%s = v; super.init(n, v); }\n".formatted(choices.newName("x"));
    String method =
        choices.inScope(
            () -> {
              choices.declareReadOnly("this", Type.INSTANCE);
              return "m"
                  + functionRest(place, "print super.m(round, this);\n")
                  + (choices.additions() ? addedMembers() : "");
            });
    return head + " {\n" + init + method + "}\n";
  }

  /** {@code this} is in scope as an instance, so the static method has no generated parts. */
  private String addedMembers() {
    return choices.oneOf("", "g { return super.g + " + withFuel(Type.NUMBER) + "; }\n")
        + choices.oneOf("", "class make(n, v = round) { return super.make(-n, v); }\n")
        + choices.oneOf("", "toString() { return '<${this.g}>'; }\n")
        + choices.oneOf("", "iterator() { return range(small(" + withFuel(Type.NUMBER) + ")); }\n");
  }

  /** For code that runs before, or without, a function's check of the fuel. */
  private String withFuel(Type type) {
    return "((fuel -= 1) < 0 ? 0 : " + expressions.of(type) + ")";
  }

  /** The parameters and the body of a {@link Type#FUNCTION}. */
  private String functionRest(Place place, String opening) {
    String number = choices.newName("a");
    String any = choices.newName("b");
    return choices.inScope(
        () -> {
          choices.declare(number, Type.NUMBER);
          boolean hasDefaults = choices.additions() && choices.oneIn(2);
          String rest = hasDefaults ? any + " = " + withFuel(Type.ANY) : any;
          choices.declare(any, Type.ANY);
          if (hasDefaults) {
            String value = withFuel(Type.NUMBER);
            rest += ", " + declared(Type.NUMBER) + " = " + value;
          }
          String body = statements(place.functionBody()) + returnStatement();
          return "(%s, %s) {\nif (fuel < 1) return %1$s;\nfuel = fuel - 1;\n%s%s}\n"
              .formatted(number, rest, opening, body);
        });
  }

  private String block(Place place) {
    return "{\n" + choices.inScope(() -> statements(place)) + "}\n";
  }

  private String statements(Place place) {
    return repeat(1 + choices.below(3), () -> statement(place));
  }

  private static String repeat(int count, Supplier<String> code) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(code.get());
    }
    return text.toString();
  }
}
