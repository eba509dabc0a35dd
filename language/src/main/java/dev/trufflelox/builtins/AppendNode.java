package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.values.Values;

/** Adds to a list, and is compiled only for the kinds of storage that its site has met. */
@GenerateInline(false)
@ImportStatic(Values.class)
abstract class AppendNode extends Node {
  abstract void execute(LoxList list, Object value);

  @Specialization(guards = "list.holdsNumbers()")
  final void doNumber(LoxList list, double value) {
    list.addNumber(value, this);
  }

  @Specialization(guards = "!list.holdsNumbers() || !isNumber(value)")
  final void doObject(LoxList list, Object value) {
    list.addObject(value, this);
  }
}
