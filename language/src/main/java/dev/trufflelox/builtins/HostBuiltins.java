package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.trufflelox.runtime.errors.ErrorInstances;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import java.util.List;

/** Java's classes, as far as the embedder allows. */
final class HostBuiltins {
  static final List<Builtin> ALL =
      List.of(
          Builtin.global(
              "javaType(name)",
              "The Java class of that name, if the embedder allows it.",
              JavaTypeNode::new));

  private HostBuiltins() {}

  private static final class JavaTypeNode extends BuiltinNode.Unary {
    @Override
    @TruffleBoundary
    protected Object execute(Object name) {
      String className = asString(name).text();
      try {
        return context().env().lookupHostSymbol(className);
      } catch (AbstractTruffleException e) {
        if (!ErrorInstances.isCatchable(e)) {
          throw e;
        }
        throw Errors.error(this, "Can't use Java class '" + className + "': " + e.getMessage());
      }
    }
  }
}
