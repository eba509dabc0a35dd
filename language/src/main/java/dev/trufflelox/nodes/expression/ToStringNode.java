package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.values.Digits;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Numbers;

/** A value as {@code print} shows it, for {@code str} and for a part of {@code 'a${b}'}. */
@GenerateInline(false)
public abstract class ToStringNode extends Node {
  public abstract LoxString execute(Object value);

  @Specialization
  static LoxString doString(LoxString value) {
    return value;
  }

  @Specialization
  static LoxString doNumber(double value, @Cached ColdPath isOther) {
    if (Digits.isSmallCount(value)) {
      return Digits.toShortString((int) value);
    }
    isOther.enter();
    return Numbers.toLoxString(value);
  }

  @Fallback
  final LoxString doOther(Object value) {
    return Display.asString(value, this);
  }
}
