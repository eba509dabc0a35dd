package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.CachedLibrary;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Values;

/** Checks that the value of {@code var (a, b) = value} has one element for each variable. */
@NodeChild("value")
public abstract class UnpackNode extends ExpressionNode {
  private static final String LOOP_HINT =
      "A loop over a map gives only its keys. For keys and values, walk map.entries().";

  final int length;
  private final boolean isInLoopHeader;

  UnpackNode(int length, boolean isInLoopHeader) {
    this.length = length;
    this.isInLoopHeader = isInLoopHeader;
  }

  @Specialization(guards = "tuple.size() == length")
  static Object doTuple(LoxTuple tuple) {
    return tuple;
  }

  @Specialization(guards = "list.size() == length")
  static Object doList(LoxList list) {
    return list;
  }

  @Specialization(guards = "isForeign(array)", limit = "TYPES")
  final Object doForeign(Object array, @CachedLibrary("array") InteropLibrary interop) {
    try {
      long found = interop.getArraySize(array);
      if (found != length) {
        throw wrongLength(found);
      }
      return array;
    } catch (UnsupportedMessageException e) {
      throw wrongType(array);
    }
  }

  @Fallback
  final Object doOther(Object value) {
    if (value instanceof LoxTuple tuple) {
      throw wrongLength(tuple.size());
    }
    throw value instanceof LoxList list ? wrongLength(list.size()) : wrongType(value);
  }

  @TruffleBoundary
  private LoxError wrongLength(long found) {
    return Errors.error(this, "Expected " + length + " values to unpack but got " + found + ".");
  }

  @TruffleBoundary
  private LoxError wrongType(Object value) {
    return new LoxError(
        this,
        "Expected a tuple or a list of "
            + length
            + " values to unpack but got "
            + Values.describe(value)
            + ".",
        null,
        () -> isInLoopHeader ? LOOP_HINT : null);
  }
}
