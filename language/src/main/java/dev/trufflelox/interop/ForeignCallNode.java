package dev.trufflelox.interop;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Arguments;
import java.util.Arrays;

/** Calls a foreign function, constructor or method. */
@GenerateInline(false)
@GenerateUncached
public abstract class ForeignCallNode extends Node {
  /** The array is laid out as {@link Arguments} says. */
  public abstract Object execute(Object callee, Object[] arguments);

  @Specialization(limit = "3")
  final Object doCall(
      Object callee,
      Object[] arguments,
      @CachedLibrary("callee") InteropLibrary interop,
      @Cached ToLoxNode toLox) {
    Object[] passed = Arrays.copyOfRange(arguments, Arguments.FIRST, arguments.length);
    try {
      return toLox.execute(
          interop.isExecutable(callee)
              ? interop.execute(callee, passed)
              : interop.instantiate(callee, passed));
    } catch (InteropException e) {
      throw Errors.wrongType(this, "Can only call functions and classes.", callee);
    }
  }
}
