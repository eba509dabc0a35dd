package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.errors.OperandHints;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.catalogue.Parameter;

/**
 * The code of a {@link Builtin}, at one call site.
 *
 * <p>A subclass is written in the Truffle DSL. It has a {@code @Specialization}, a plain method
 * such as {@code static double sqrt(double x)}, and the DSL's annotation processor generates a
 * class that checks the operands' types, casts them and calls it. That class also notes which cases
 * have run, and the compiler leaves out the others. So a site that has had no wrong argument has no
 * code for the error.
 *
 * <p>The operands are a member's receiver and then the arguments. Extend {@link Unary}, {@link
 * Binary} or {@link Ternary} by their number, which gives the error for an argument of the wrong
 * type. Extend this class itself if the specialization takes every argument as an {@code Object}.
 */
@GenerateInline(value = false, inherit = true)
public abstract class BuiltinNode extends Node {
  /** Stands for an optional argument that the call left out, which is not the same as nil. */
  public enum Omitted {
    ARGUMENT
  }

  @SuppressWarnings("NullAway.Init") // Set by bindTo.
  @CompilationFinal
  private Builtin builtin;

  /** The index of the first operand among the {@link Arguments}. */
  @CompilationFinal private int start;

  private final BranchProfile failed = BranchProfile.create();

  final void bindTo(Builtin implemented) {
    builtin = implemented;
    start = implemented.isMethod() ? Arguments.RECEIVER : Arguments.FIRST;
  }

  /** The caller has checked the number of {@link Arguments}. */
  public final Object call(Object[] arguments) {
    int count = arguments.length - start;
    return execute(
        count > 0 ? arguments[start] : Omitted.ARGUMENT,
        count > 1 ? arguments[start + 1] : Omitted.ARGUMENT,
        count > 2 ? arguments[start + 2] : Omitted.ARGUMENT);
  }

  /**
   * The DSL implements this, and passes on as many operands as the specializations take. One method
   * for every number of operands costs the interpreter just one virtual call.
   */
  public abstract Object execute(Object first, Object second, Object third);

  protected final LoxContext context() {
    return LoxContext.get(this);
  }

  /** A guard for an optional argument. */
  protected static boolean isGiven(Object argument) {
    return argument != Omitted.ARGUMENT;
  }

  /** Checks an index or a count, whose error gives the range. Both bounds are allowed. */
  protected final int integerIn(Object value, int min, int max) {
    if (value instanceof Double boxed) {
      double number = boxed;
      int whole = (int) number;
      if (whole == number && min <= whole && whole <= max) {
        return whole;
      }
    }
    failed.enter();
    throw outOfRange(value, min, max);
  }

  /** Checks a count that may be too large, and cuts it down to the most that there is. */
  protected final int countUpTo(Object value, int most) {
    if (value instanceof Double count && count >= 0 && count == Math.floor(count)) {
      return Math.min(count.intValue(), most);
    }
    throw expected("an integer from 0 up", value);
  }

  /** The error for a bad argument. Compiled code has no trace of it until it has happened. */
  public final LoxError expected(String what, Object found) {
    failed.enter();
    return badArgument(what, found);
  }

  /** An error whose message is the builtin's name and then the complaint. */
  public final LoxError error(String complaint) {
    failed.enter();
    return named(complaint);
  }

  @TruffleBoundary
  private LoxError named(String complaint) {
    return Errors.error(this, name() + "() " + complaint + ".");
  }

  @TruffleBoundary
  private LoxError outOfRange(Object value, int min, int max) {
    LoxError error = badArgument("an integer from " + min + " to " + max, value);
    return error.withHint(() -> OperandHints.forPosition(name(), value));
  }

  /** The error for the first argument that lacks the type which the catalogue declares for it. */
  @TruffleBoundary
  final LoxError wrongType(Object... operands) {
    int index = builtin.isMethod() ? 1 : 0;
    for (Parameter parameter : builtin.declaration().parameters()) {
      Object argument = operands[index++];
      String type = parameter.type();
      if (type != null && isGiven(argument) && !type.equals(Type.of(argument).toString())) {
        return badArgument(Type.withArticle(type), argument);
      }
    }
    throw CompilerDirectives.shouldNotReachHere(builtin.name() + " refuses what it declares");
  }

  @TruffleBoundary
  private LoxError badArgument(String what, Object found) {
    return expectedInstead(what, Values.describe(found));
  }

  /** As {@link #expected}, in the caller's own words for what it got. */
  @TruffleBoundary
  public final LoxError expectedInstead(String what, String found) {
    return named("expects " + what + " but got " + found);
  }

  public final String name() {
    return builtin.name();
  }

  /** A builtin with one operand. The DSL calls the fallback when no specialization fits. */
  public abstract static class Unary extends BuiltinNode {
    @Fallback
    protected final Object refuse(Object first) {
      throw wrongType(first);
    }
  }

  /** A builtin with two operands. */
  public abstract static class Binary extends BuiltinNode {
    @Fallback
    protected final Object refuse(Object first, Object second) {
      throw wrongType(first, second);
    }
  }

  /** A builtin with three operands. */
  public abstract static class Ternary extends BuiltinNode {
    @Fallback
    protected final Object refuse(Object first, Object second, Object third) {
      throw wrongType(first, second, third);
    }
  }
}
