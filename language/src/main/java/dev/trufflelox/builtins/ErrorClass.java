package dev.trufflelox.builtins;

import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import java.util.List;

/** The class {@code Error}. Instantiating it, or a subclass, also sets {@code line}. */
final class ErrorClass {
  static final String NAME = "Error";

  private static final Builtin INIT =
      new Builtin(Type.INSTANCE, "init(message)", "Sets the message.", InitNode::new);

  private ErrorClass() {}

  static LoxClass create(LoxLanguage language) {
    return new ClassDeclaration(NAME, List.of(language.intern("init")), List.of(), null)
        .createClass(language, null, new LoxObject[] {INIT});
  }

  private static final class InitNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object receiver, Object message) {
      LoxInstance error = (LoxInstance) receiver;
      Fields.set(error, error.loxClass().layout().messageField(), message);
      return error;
    }
  }
}
