package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.syntax.catalogue.FieldFunction;
import dev.trufflelox.tables.Symbol;

/** An instance's fields, by names that the program computes. Methods and getters are not fields. */
final class FieldBuiltins {
  private FieldBuiltins() {}

  static BuiltinNode createNode(FieldFunction function) {
    return switch (function) {
      case GET_FIELD -> FieldBuiltinsFactory.GetFieldNodeGen.create();
      case SET_FIELD -> FieldBuiltinsFactory.SetFieldNodeGen.create();
      case HAS_FIELD -> FieldBuiltinsFactory.HasFieldNodeGen.create();
      case DELETE_FIELD -> FieldBuiltinsFactory.DeleteFieldNodeGen.create();
      case FIELDS -> FieldBuiltinsFactory.FieldsNodeGen.create();
    };
  }

  abstract static class GetFieldNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final Object getField(LoxInstance instance, LoxString name) {
      Object value = Fields.get(instance, symbolOf(name, this));
      if (value == null) {
        boolean isMethod = Members.find(instance, symbolOf(name, this)) != null;
        throw Errors.error(this, "getField() expects the name of a field but got '" + name + "'.")
            .withHint(
                () ->
                    isMethod
                        ? "A method or a getter is no field."
                        : "Check with hasField(o, name).");
      }
      return value;
    }
  }

  abstract static class SetFieldNode extends BuiltinNode.Ternary {
    @Specialization
    final Object setField(LoxInstance instance, LoxString name, Object value) {
      Fields.setComputed(instance, symbolOf(name, this), value);
      return value;
    }
  }

  abstract static class HasFieldNode extends BuiltinNode.Binary {
    @Specialization
    final boolean hasField(LoxInstance instance, LoxString name) {
      return Fields.get(instance, symbolOf(name, this)) != null;
    }
  }

  abstract static class DeleteFieldNode extends BuiltinNode.Binary {
    @Specialization
    final boolean deleteField(LoxInstance instance, LoxString name) {
      return Fields.delete(instance, symbolOf(name, this));
    }
  }

  abstract static class FieldsNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final LoxList fields(LoxInstance instance) {
      LoxList names = new LoxList();
      for (Symbol name : Fields.names(instance)) {
        names.addObject(LoxString.of(name.text()), this);
        Safepoints.pollSometimes(this, names.size());
      }
      return names;
    }
  }

  /** The interner is weak, so a symbol lasts only as long as a field has it. */
  @TruffleBoundary
  private static Symbol symbolOf(LoxString name, Node location) {
    return Language.get(location).intern(name.text());
  }
}
