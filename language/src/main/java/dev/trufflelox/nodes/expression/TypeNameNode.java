package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Type;

/** What {@code type(v)} returns. An inline cache on the value's class makes the name a constant. */
@GenerateInline(false)
@ImportStatic({CacheLimits.class, CompilerDirectives.class})
public abstract class TypeNameNode extends Node {
  @NeverDefault
  public static TypeNameNode create() {
    return TypeNameNodeGen.create();
  }

  public abstract LoxString execute(Object value);

  @Specialization(guards = "isExact(value, javaClass)", limit = "TYPES")
  static LoxString doKnownClass(
      Object value,
      @Cached("value.getClass()") Class<?> javaClass,
      @Cached("doAny(value)") LoxString name) {
    return name;
  }

  @Specialization(replaces = "doKnownClass")
  static LoxString doAny(Object value) {
    return LoxString.of(Type.of(value).name());
  }
}
