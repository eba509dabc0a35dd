package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.tables.Symbol;

/** Whether an instance has a field or a method of some name. It runs no getter. */
@GenerateInline(false)
@ImportStatic(CacheLimits.class)
public abstract class HasMemberNode extends Node {
  private final Symbol name;

  HasMemberNode(Symbol name) {
    this.name = name;
  }

  @NeverDefault
  public static HasMemberNode create(String name) {
    return HasMemberNodeGen.create(Language.get(null).intern(name));
  }

  public abstract boolean execute(LoxInstance instance);

  @Specialization(
      guards = {
        "layout.isLayoutOf(instance.loxClass())",
        "instance.shape() == shape",
        "shape.isCacheable()"
      },
      limit = "SHAPES")
  static boolean doKnown(
      LoxInstance instance,
      @Cached("instance.loxClass().layout()") ClassLayout layout,
      @Cached("instance.shape()") Shape shape,
      @Cached("doAny(instance)") boolean answer) {
    return answer;
  }

  @Specialization(replaces = "doKnown")
  final boolean doAny(LoxInstance instance) {
    return Members.find(instance, name) != null;
  }
}
