package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;

/** Reads from a list, and is compiled only for the kinds of storage that its site has met. */
@GenerateInline(false)
abstract class ReadElementNode extends Node {
  abstract Object execute(LoxList list, int index);

  @Specialization(guards = "list.holdsNumbers()")
  static Object doNumbers(LoxList list, int index) {
    return list.number(index);
  }

  @Specialization(guards = "!list.holdsNumbers()")
  static Object doObjects(LoxList list, int index) {
    return list.object(index);
  }
}
