package dev.trufflelox.analysis;

import dev.trufflelox.resolve.Variable;

/** What a name refers to. Two names refer to the same thing if their symbols are equal. */
public sealed interface Symbol {
  /** A local variable or a parameter. */
  record Local(Variable variable) implements Symbol {}

  /** A global. It may have several definitions, or none, as a builtin or a typo has. */
  record Global(String name) implements Symbol {}

  /** Every field and method of this name, since only a run can tell an object's class. */
  record Member(String name) implements Symbol {}
}
