package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.tables.Symbol;
import java.util.List;

/** An instance's fields, by names that the program computes. Methods are not fields. */
final class FieldBuiltins {
  static final List<Builtin> ALL =
      List.of(
          Builtin.global("getField(o, name)", "The field's value. It must exist.", GetNode::new),
          Builtin.global("setField(o, name, v)", "Sets the field and returns v.", SetNode::new),
          Builtin.global("hasField(o, name)", "Whether the instance has the field.", HasNode::new),
          Builtin.global(
              "deleteField(o, name)",
              "Removes the field, and returns whether it existed.",
              DeleteNode::new),
          Builtin.global("fields(o)", "A new list of the names, oldest first.", NamesNode::new));

  private FieldBuiltins() {}

  /** The interner is weak, so a symbol lasts only as long as a field has it. */
  @TruffleBoundary
  private static Symbol symbolOf(LoxString name, Node location) {
    return LoxLanguage.get(location).intern(name.text());
  }

  private static final class GetNode extends BuiltinNode.Binary {
    @Override
    @TruffleBoundary
    protected Object execute(Object instance, Object name) {
      Object value = Fields.get(asInstance(instance), symbolOf(asString(name), this));
      if (value == null) {
        throw Errors.error(this, "getField() expects the name of a field but got '" + name + "'.");
      }
      return value;
    }
  }

  private static final class SetNode extends BuiltinNode.Ternary {
    @Override
    protected Object execute(Object instance, Object name, Object value) {
      Fields.setComputed(asInstance(instance), symbolOf(asString(name), this), value);
      return value;
    }
  }

  private static final class HasNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object instance, Object name) {
      return Fields.get(asInstance(instance), symbolOf(asString(name), this)) != null;
    }
  }

  private static final class DeleteNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object instance, Object name) {
      return Fields.delete(asInstance(instance), symbolOf(asString(name), this));
    }
  }

  private static final class NamesNode extends BuiltinNode.Unary {
    @Override
    @TruffleBoundary
    protected Object execute(Object instance) {
      LoxList names = new LoxList();
      for (Symbol name : Fields.names(asInstance(instance))) {
        names.addObject(LoxString.of(name.text()), this);
        Safepoints.pollSometimes(this, names.size());
      }
      return names;
    }
  }
}
