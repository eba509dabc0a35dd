package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.tables.Symbol;
import java.util.Map;

/**
 * The descriptor of a type. Each class of values has one as a constant, which gives the name that
 * {@code type(v)} returns and the members that the library adds. To tools and embedders it is the
 * value's meta-object.
 */
@ExportLibrary(InteropLibrary.class)
public final class Type extends ToolObject {
  // The types that have no class of Lox's own.
  public static final Type BOOLEAN = withoutProperties("boolean");
  public static final Type NUMBER = withoutProperties("number");
  public static final Type FOREIGN = withoutProperties("foreign");

  private final String name;
  private final boolean hasProperties;

  private Type(String name, boolean hasProperties) {
    this.name = name;
    this.hasProperties = hasProperties;
  }

  /** The host sees the members of such values, and a missing one is an undefined property. */
  public static Type withProperties(String name) {
    return new Type(name, true);
  }

  /** The host sees no members, and a missing one is the book's "Only instances have properties." */
  public static Type withoutProperties(String name) {
    return new Type(name, false);
  }

  /** It folds to a constant in compiled code that knows the value's class. */
  public static Type of(Object value) {
    if (value instanceof LoxObject object) {
      return object.type();
    }
    return value instanceof Double ? NUMBER : value instanceof Boolean ? BOOLEAN : FOREIGN;
  }

  /** The type that any interop value has, or would have, inside Lox. */
  @TruffleBoundary
  public static Type ofIncoming(Object value) {
    return InteropLibrary.getUncached().isNumber(value)
        ? NUMBER
        : of(ToLoxNode.getUncached().execute(value));
  }

  /** The name of a type as an error says it: "a list", "an instance". */
  public static String withArticle(String name) {
    return ("aeiouAEIO".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
  }

  @ExportMessage(name = "getMetaSimpleName")
  @ExportMessage(name = "getMetaQualifiedName")
  public String name() {
    return name;
  }

  public boolean hasProperties() {
    return hasProperties;
  }

  /** The library's methods and properties for this type. */
  @TruffleBoundary
  public Map<Symbol, ? extends LoxCallable> members() {
    return Language.get(null).library().members(this);
  }

  @ExportMessage
  boolean isMetaObject() {
    return true;
  }

  @ExportMessage
  boolean isMetaInstance(Object value) {
    return ofIncoming(value) == this;
  }

  @Override
  public String toString() {
    return name;
  }
}
