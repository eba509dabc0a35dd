package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.frame.Frame;

/**
 * The layout of every call's argument array: the callee, the receiver, then the arguments. A call
 * site can fill it in before it knows whether it calls a function, a method or a class.
 */
public final class Arguments {
  public static final int FUNCTION = 0;
  public static final int RECEIVER = 1;
  public static final int FIRST = 2;

  private Arguments() {}

  /** An array with room for that many arguments. */
  public static Object[] allocate(Object receiver, int count) {
    Object[] arguments = new Object[FIRST + count];
    arguments[RECEIVER] = receiver;
    return arguments;
  }

  public static int count(Object[] arguments) {
    return arguments.length - FIRST;
  }

  /** The closure that is running in the frame. */
  public static LoxFunction function(Frame frame) {
    return (LoxFunction) frame.getArguments()[FUNCTION];
  }
}
