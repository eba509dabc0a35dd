package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;

/**
 * Joins two strings. While the results are short, compiled code has no call here, and so need not
 * allocate a string that is only compared, looked up or joined again.
 */
final class ConcatNode extends Node {
  private final ColdPath isLong = new ColdPath();

  @NeverDefault
  static ConcatNode create() {
    return new ConcatNode();
  }

  LoxString execute(LoxString left, LoxString right) {
    if (left.staysShortWith(right)) {
      return left.concatShort(right);
    }
    isLong.enter();
    return concatLong(left, right);
  }

  @TruffleBoundary
  private LoxString concatLong(LoxString left, LoxString right) {
    if (!left.canConcat(right)) {
      throw TextBuilder.tooLong(this);
    }
    return left.concat(right);
  }
}
