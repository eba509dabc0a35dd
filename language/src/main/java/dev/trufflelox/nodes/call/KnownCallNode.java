package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.FunctionCode;
import dev.trufflelox.runtime.functions.LoxFunction;

/**
 * Calls the closures of one function declaration. The target of its {@link DirectCallNode} is a
 * constant, so the compiler can inline it.
 */
public final class KnownCallNode extends Node {
  @Child private DirectCallNode call;
  private final FunctionCode code;

  public KnownCallNode(FunctionCode code) {
    this.code = code;
    this.call = DirectCallNode.create(code.target());
  }

  boolean appliesTo(LoxFunction function) {
    return function.code() == code;
  }

  /** The caller has checked the number of arguments. */
  public Object call(Object function, Object[] arguments) {
    arguments[Arguments.FUNCTION] = function;
    try {
      return call.call(arguments);
    } catch (StackOverflowError e) {
      throw LoxContext.stackOverflow(this);
    }
  }
}
