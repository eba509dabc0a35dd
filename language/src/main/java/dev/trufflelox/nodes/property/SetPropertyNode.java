package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.ValueProfile;
import dev.trufflelox.interop.foreign.ForeignMembers;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.Symbol;

/** Writes a field of any instance or foreign object. It has an inline cache by shape. */
@Introspectable
@GenerateInline(false)
@ImportStatic({CacheLimits.class, Values.class, CachedField.class})
public abstract class SetPropertyNode extends Node {
  final Symbol name;
  private final ColdPath addsField = ColdPath.create();

  SetPropertyNode(Symbol name) {
    this.name = name;
  }

  abstract void execute(Object receiver, Object value);

  /** No cache fits a dictionary. That is no reason to give up the caches of other instances. */
  @Specialization(guards = "instance.isDictionary()")
  final void doDictionary(
      LoxInstance instance, Object value, @Cached("createCostly()") ColdPath path) {
    path.enter();
    Fields.set(instance, name, value);
  }

  @Specialization(guards = "instance.shape() == field.before()", limit = "SHAPES")
  static void doNumber(
      LoxInstance instance, double value, @Cached("toWrite(instance, name)") CachedField field) {
    instance.setNumber(field.prepareWrite(instance), value);
  }

  @Specialization(
      guards = {"instance.shape() == field.before()", "!isNumber(value)"},
      limit = "SHAPES")
  static void doObject(
      LoxInstance instance, Object value, @Cached("toWrite(instance, name)") CachedField field) {
    instance.setReference(field.prepareWrite(instance), value);
  }

  @Specialization(
      guards = "!instance.isDictionary()",
      replaces = {"doNumber", "doObject"})
  final void doMegamorphic(
      LoxInstance instance,
      Object value,
      @Cached(value = "createClassProfile()", inline = false) ValueProfile tableClass) {
    int location = instance.shape().probe(name, tableClass);
    if (location != Shape.ABSENT) {
      instance.set(location, value);
    } else {
      addsField.enter();
      Fields.set(instance, name, value);
    }
  }

  /** The {@link SetFieldNode} has ruled out the other types. */
  @Specialization(guards = "isForeign(receiver)")
  final void doForeign(Object receiver, Object value, @Cached ForeignMembers.WriteNode write) {
    write.execute(receiver, name, value);
  }
}
