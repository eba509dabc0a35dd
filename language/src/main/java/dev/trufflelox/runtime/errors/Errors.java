package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The wording of runtime errors. Where the book has a message, it is the book's. Each method is a
 * {@code @TruffleBoundary}, which keeps the building of strings out of compiled code. A hint is
 * only worked out when the error is reported.
 */
public final class Errors {
  private static final String STACK_OVERFLOW = "Stack overflow.";

  private Errors() {}

  @TruffleBoundary
  public static LoxError error(@Nullable Node location, String message) {
    return new LoxError(location, message);
  }

  @TruffleBoundary
  public static LoxError wrongType(Node location, String message, Object found) {
    return new LoxError(location, message, "found " + Type.of(found), null);
  }

  private static LoxError operands(Node location, String message, Object left, Object right) {
    String detail = "found " + Type.of(left) + " and " + Type.of(right);
    return new LoxError(location, message, detail, null);
  }

  @TruffleBoundary
  public static LoxError notNumbers(Node location, Object left, Object right) {
    return operands(location, "Operands must be numbers.", left, right)
        .withHint(() -> OperandHints.forNumbers(left, right, location));
  }

  @TruffleBoundary
  public static LoxError cannotAdd(Node location, Object left, Object right) {
    return operands(location, "Operands must be two numbers or two strings.", left, right)
        .withHint(() -> OperandHints.forAddition(left, right, location));
  }

  @TruffleBoundary
  public static LoxError noFields(Node location, Object receiver) {
    return wrongType(location, "Only instances have fields.", receiver)
        .withHint(() -> MemberHints.forAssignment(receiver));
  }

  @TruffleBoundary
  public static LoxError wrongCount(Node location, LoxCallable callee, int count) {
    return callee.arity().error(count, location).withHint(() -> CallHints.forWrongCount(callee));
  }

  @TruffleBoundary
  public static LoxError notCallable(Node location, Object callee) {
    return wrongType(location, "Can only call functions and classes.", callee)
        .withHint(() -> CallHints.forNotCallable(callee, location));
  }

  @TruffleBoundary
  public static LoxError notIterable(Node location, Object value) {
    if (value instanceof LoxInstance instance) {
      return new LoxError(
          location,
          "Can't iterate over " + Type.withArticle(instance.toString()) + ": it has no iterator().",
          null,
          () ->
              "iterator() returns anything that 'for' can walk,"
                  + " or an instance with both hasNext() and next().");
    }
    return wrongType(location, "Can only iterate over lists, maps and strings.", value)
        .withHint(() -> OperandHints.forNotIterable(value));
  }

  @TruffleBoundary
  public static LoxError endlessIterators(Node location, LoxInstance last) {
    return new LoxError(
        location,
        STACK_OVERFLOW,
        null,
        () ->
            "iterator() keeps giving "
                + Type.withArticle(last.toString())
                + ", which needs both hasNext() and next().");
  }

  @TruffleBoundary
  public static LoxError stackOverflow(Node location) {
    return error(location, STACK_OVERFLOW);
  }

  @TruffleBoundary
  public static LoxError cannotIndex(Node location, Object receiver, Object index) {
    if (receiver instanceof LoxList list) {
      return badIndex(location, index, list.size());
    }
    if (receiver instanceof LoxString string) {
      return badIndex(location, index, string.length());
    }
    return wrongType(location, "Only lists, maps and strings can be indexed.", receiver)
        .withHint(() -> OperandHints.forNotIndexable(receiver));
  }

  @TruffleBoundary
  public static LoxError badIndex(Node location, Object index, long length) {
    if (index instanceof Double number && number == Math.rint(number) && !number.isInfinite()) {
      return error(
              location,
              "Index " + Numbers.format(number) + " is out of range for length " + length + ".")
          .withHint(() -> OperandHints.forIndexOutOfRange(number, length));
    }
    String found = index instanceof Double number ? Numbers.format(number) : "" + Type.of(index);
    return new LoxError(
        location,
        "Index must be an integer.",
        "found " + found,
        () -> OperandHints.forIndexOfWrongType(index));
  }

  @TruffleBoundary
  public static LoxError undefinedVariable(Node location, Global global) {
    String name = global.name().text();
    String message = "Undefined variable '" + name + "'.";
    return error(
            location, Language.get(location).isStrict() ? message : message + explanationOf(name))
        .withHint(() -> VariableHints.forRead(name, location, global.scope()));
  }

  @TruffleBoundary
  public static LoxError assignmentToUndefined(Node location, Global global) {
    return undefinedVariable(location, global)
        .withHint(
            () -> VariableHints.forAssignment(global.name().text(), location, global.scope()));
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
    Type type = Type.of(receiver);
    return new LoxError(
        location,
        receiver instanceof LoxObject object && object.hasMembers()
            ? undefined(name)
            : "Only instances have properties.",
        "found " + (receiver instanceof LoxInstance ? receiver : type),
        () -> MemberHints.forRead(receiver, name, location));
  }

  @TruffleBoundary
  public static LoxError undefinedSuperMethod(
      Node location, LoxClass superclass, Symbol name, boolean isStatic) {
    ClassLayout layout = superclass.layout();
    return new LoxError(
        location,
        undefined(name),
        null,
        () ->
            Suggestions.closest(
                name.text(), isStatic ? layout.staticNames() : layout.methodNames()));
  }

  private static String undefined(Symbol property) {
    return "Undefined property '" + property + "'.";
  }
}
