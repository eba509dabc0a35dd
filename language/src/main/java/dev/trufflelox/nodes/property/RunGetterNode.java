package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.Getter;

/** Turns what a lookup found into the member's value, by running it if it is a getter. */
final class RunGetterNode extends Node {
  /** Until it has made a call, compiled code has nothing of it but a deoptimisation. */
  @Child private DispatchNode dispatch = DispatchNode.create();

  @NeverDefault
  static RunGetterNode create() {
    return new RunGetterNode();
  }

  Object execute(Object receiver, Object member) {
    return member instanceof Getter getter
        ? dispatch.execute(getter.function(), Arguments.allocate(receiver, 0))
        : member;
  }
}
