package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Digits;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Numbers;

/** A value as {@code print} shows it, for {@code str} and for a part of {@code 'a${b}'}. */
@GenerateInline(false)
public abstract class ToStringNode extends Node {
  @NeverDefault
  public static ToStringNode create() {
    return ToStringNodeGen.create();
  }

  public abstract LoxString execute(Object value);

  @Specialization
  static LoxString doString(LoxString value) {
    return value;
  }

  @Specialization
  static LoxString doNumber(double value, @Cached @Exclusive ColdPath isOther) {
    if (Digits.isSmallCount(value)) {
      return Digits.toShortString((int) value);
    }
    isOther.enter();
    return Numbers.toLoxString(value);
  }

  /** {@link Display} makes the same call, but where the compiler can't inline it. */
  @Specialization(guards = "method != null")
  final LoxString doInstance(
      LoxInstance instance,
      @Bind("instance.toStringMethod()") LoxCallable method,
      @Cached DispatchNode dispatch,
      @Cached @Exclusive ColdPath failed) {
    Object result = dispatch.execute(method, Arguments.allocate(instance, 0));
    if (result instanceof LoxString text) {
      return text;
    }
    failed.enter();
    throw Display.notText(instance, result, this);
  }

  @Fallback
  final LoxString doOther(Object value) {
    return Display.asString(value, this);
  }
}
