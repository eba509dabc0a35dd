package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.Library;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.LoxModule;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/** The wording of runtime errors. Where the book has a message, it is the book's. */
public final class Errors {
  private Errors() {}

  @TruffleBoundary
  public static LoxError error(@Nullable Node location, String message) {
    return new LoxError(location, message, null, null, null);
  }

  @TruffleBoundary
  public static LoxError wrongType(Node location, String message, Object found) {
    return new LoxError(location, message, null, "found " + Type.of(found), null);
  }

  @TruffleBoundary
  public static LoxError operands(Node location, String message, Object left, Object right) {
    String detail = "found " + Type.of(left) + " and " + Type.of(right);
    return new LoxError(location, message, null, detail, null);
  }

  @TruffleBoundary
  public static LoxError notNumbers(Node location, Object left, Object right) {
    return operands(location, "Operands must be numbers.", left, right);
  }

  @TruffleBoundary
  public static LoxError notCallable(Node location, Object callee) {
    return wrongType(location, "Can only call functions and classes.", callee);
  }

  @TruffleBoundary
  public static LoxError arity(Node location, int min, int max, int given) {
    String expected = min == max ? Integer.toString(min) : min + " to " + max;
    return error(location, "Expected " + expected + " arguments but got " + given + ".");
  }

  @TruffleBoundary
  public static LoxError stackOverflow(Node location) {
    LoxContext context = LoxContext.get(location);
    context.stackReserve().requireAfterOverflow(context.callDepth().depth());
    return error(location, "Stack overflow.");
  }

  @TruffleBoundary
  public static LoxError stringTooLong(@Nullable Node location) {
    return error(
        location, "A string can't be longer than " + Limits.MAX_STRING_LENGTH + " characters.");
  }

  @TruffleBoundary
  public static LoxError notIterable(Node location, Object value) {
    return wrongType(location, "Can only iterate over lists, maps and strings.", value);
  }

  @TruffleBoundary
  public static LoxError cannotIndex(Node location, Object receiver, Object index) {
    if (receiver instanceof LoxList list) {
      return badIndex(location, index, list.size());
    }
    if (receiver instanceof LoxString string) {
      return badIndex(location, index, string.length());
    }
    return wrongType(location, "Only lists, maps and strings can be indexed.", receiver);
  }

  @TruffleBoundary
  public static LoxError badIndex(Node location, Object index, long length) {
    if (index instanceof Double number && number == Math.rint(number) && !number.isInfinite()) {
      return error(
          location,
          "Index " + Numbers.format(number) + " is out of range for length " + length + ".");
    }
    String found = index instanceof Double number ? Numbers.format(number) : "" + Type.of(index);
    return new LoxError(location, "Index must be an integer.", null, "found " + found, null);
  }

  @TruffleBoundary
  public static LoxError undefinedVariable(Node location, Global global) {
    String name = global.name().text();
    LoxLanguage language = LoxLanguage.get(location);
    String message = "Undefined variable '" + name + "'.";
    return new LoxError(
        location,
        language.isStrict() ? message : message + explanationOf(name),
        null,
        null,
        () -> Suggestions.forVariable(name, location, global.scope()));
  }

  /** These words are keywords only where the book's grammar has no reading for them. */
  private static String explanationOf(String name) {
    return switch (name) {
      case "throw" ->
          "\nBefore '(' or '-', 'throw' is a variable, as in the book."
              + " Put the value in a variable and throw that.";
      case "break", "continue" ->
          "\n'" + name + ";' jumps only inside a loop of the same function.";
      default -> "";
    };
  }

  @TruffleBoundary
  public static LoxError undefinedProperty(Node location, Object receiver, Symbol name) {
    boolean hasProperties =
        receiver instanceof LoxInstance
            || receiver instanceof LoxModule
            || receiver instanceof LoxList
            || receiver instanceof LoxMap;
    Library library = LoxLanguage.get(location).library();
    return new LoxError(
        location,
        hasProperties ? undefined(name) : "Only instances have properties.",
        null,
        "found " + (receiver instanceof LoxInstance ? receiver : Type.of(receiver)),
        () -> Suggestions.forProperty(name.text(), receiver, library));
  }

  @TruffleBoundary
  public static LoxError undefinedSuperMethod(Node location, LoxClass superclass, Symbol name) {
    return new LoxError(
        location,
        undefined(name),
        null,
        null,
        () -> Suggestions.closest(name.text(), superclass.layout().methodNames()));
  }

  private static String undefined(Symbol property) {
    return "Undefined property '" + property + "'.";
  }

  /** The line that the book would report for an error at the node, or 0 if it has no place. */
  @TruffleBoundary
  public static int lineOf(@Nullable Node location) {
    SourceSection section = location == null ? null : location.getEncapsulatingSourceSection();
    return section == null ? 0 : section.getEndLine();
  }
}
