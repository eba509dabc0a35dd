package dev.trufflelox.tests.robustness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** The seeded dice of one generated program, and the variables that are in scope as it grows. */
final class Choices {
  private record Variable(String name, Type type, boolean assignable) {}

  private final Random random;
  private final boolean additions;
  private final List<Variable> inScope = new ArrayList<>();
  private int names;

  Choices(long seed, boolean additions) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.additions = additions;
  }

  boolean additions() {
    return additions;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  String oneOf(String... options) {
    return oneOf(List.of(options));
  }

  String oneOf(List<String> options) {
    return options.get(below(options.size()));
  }

  List<Type> types() {
    return Arrays.stream(Type.values()).filter(type -> additions || !type.isAddition()).toList();
  }

  Type type() {
    return oneIn(3) ? Type.NUMBER : types().get(below(types().size()));
  }

  String newName(String prefix) {
    return prefix + names++;
  }

  void declare(String name, Type type) {
    inScope.add(new Variable(name, type, true));
  }

  void declareReadOnly(String name, Type type) {
    inScope.add(new Variable(name, type, false));
  }

  /** Generates some code, and forgets the variables that it declares. */
  String inScope(Supplier<String> code) {
    int outer = inScope.size();
    String text = code.get();
    inScope.subList(outer, inScope.size()).clear();
    return text;
  }

  String variable(Type type) {
    return pick(inScope.stream().filter(v -> v.type() == type).toList());
  }

  String assignableVariable(Type type) {
    return pick(inScope.stream().filter(v -> v.type() == type && v.assignable()).toList());
  }

  /** Favours the latest, so that locals and captures get as much use as globals. */
  private String pick(List<Variable> variables) {
    return variables.get(Math.max(below(variables.size()), below(variables.size()))).name();
  }
}
