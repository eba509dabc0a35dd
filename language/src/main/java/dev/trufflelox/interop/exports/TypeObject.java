package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.interop.ToolObject;
import dev.trufflelox.runtime.values.Type;
import java.util.Arrays;

/** The meta-object of every value but an instance. Its name is what {@code type(v)} returns. */
@ExportLibrary(InteropLibrary.class)
final class TypeObject extends ToolObject {
  @CompilationFinal(dimensions = 1)
  private static final TypeObject[] ALL =
      Arrays.stream(Type.values()).map(TypeObject::new).toArray(TypeObject[]::new);

  private final Type type;

  private TypeObject(Type type) {
    this.type = type;
  }

  @SuppressWarnings("EnumOrdinal") // Unlike an EnumMap, an array folds in compiled code.
  static TypeObject of(Type type) {
    return ALL[type.ordinal()];
  }

  /** The type that any interop value has, or would have, inside Lox. */
  @TruffleBoundary
  static Type typeOf(Object value) {
    return InteropLibrary.getUncached().isNumber(value)
        ? Type.NUMBER
        : Type.of(ToLoxNode.getUncached().execute(value));
  }

  @ExportMessage
  boolean isMetaObject() {
    return true;
  }

  @ExportMessage(name = "getMetaSimpleName")
  @ExportMessage(name = "getMetaQualifiedName")
  Object name() {
    return type.label().text();
  }

  @ExportMessage
  boolean isMetaInstance(Object value) {
    return typeOf(value) == type;
  }

  @Override
  public String toString() {
    return type.toString();
  }
}
