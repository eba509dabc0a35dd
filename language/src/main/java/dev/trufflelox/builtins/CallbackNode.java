package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.catalogue.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * Calls the function that a builtin was given. It has an inline cache, as any call site has, so the
 * compiler inlines that function into the builtin's loop.
 */
final class CallbackNode extends Node {
  /**
   * A builtin that is given a builtin, as in {@code xs.map(xs.map)}, can recurse with no Lox call
   * to count against the limit on depth. Each level adds nodes to the tree, so those are counted.
   */
  private static final int MAX_NESTING = 32;

  private static final String COMPARISON =
      "A comparison of a and b gives a number, below 0 if a comes first.";

  private final int arity;
  private final BranchProfile notPlainFunction = BranchProfile.create();
  @Child private @Nullable DispatchNode dispatch;
  @CompilationFinal private boolean isNestedTooDeeply;

  private CallbackNode(int arity) {
    this.arity = arity;
  }

  /** For a function that is called with so many arguments. */
  @NeverDefault
  static CallbackNode create(int arity) {
    return new CallbackNode(arity);
  }

  /** Fails before the first call, so that an empty list does not hide a mistake. */
  void check(Object callee) {
    if (!(callee instanceof LoxFunction function && function.arity().accepts(arity))) {
      notPlainFunction.enter();
      checkOther(callee);
    }
  }

  @TruffleBoundary
  private void checkOther(Object callee) {
    // A class reports a wrong count itself, when it is called.
    boolean fits =
        callee instanceof LoxCallable callable
            ? callable instanceof LoxClass || callable.arity().accepts(arity)
            : Values.isCallable(callee);
    if (!fits) {
      throw refusalOf(callee);
    }
  }

  private LoxError refusalOf(Object callee) {
    BuiltinNode builtin = (BuiltinNode) getParent();
    String wanted = functionOf(Arity.exactly(arity));
    if (!(callee instanceof LoxCallable function)) {
      return builtin.expected(wanted, callee);
    }
    Declaration declared = function.declaration();
    if (declared != null) {
      return builtin
          .expected(wanted, callee)
          .withHint(() -> declared.signature() + " is " + functionOf(function.arity()) + ".");
    }
    LoxError error = builtin.expectedInstead(wanted, functionOf(function.arity()));
    return error.withHint(() -> adviceFor(builtin.name(), function.arity()));
  }

  private static @Nullable String adviceFor(String builtin, Arity given) {
    return switch (builtin) {
      case "sort" ->
          given.accepts(1) ? "To sort by a key, use sortBy(key). " + COMPARISON : COMPARISON;
      case "Heap" -> "To order by a key, push tuples (key, value). " + COMPARISON;
      case "sortBy" -> given.accepts(2) ? "To sort by a comparison, use sort(compare)." : null;
      case "map", "filter", "find", "any", "all" -> "It gets the element alone, with no index.";
      default -> null;
    };
  }

  private static String functionOf(Arity arity) {
    String count =
        arity.min() != arity.max()
            ? arity.min() + " to " + arity.max() + " arguments"
            : switch (arity.min()) {
              case 0 -> "no arguments";
              case 1 -> "one argument";
              case 2 -> "two arguments";
              default -> arity.min() + " arguments";
            };
    return "a function of " + count;
  }

  Object call(Object callee, Object argument) {
    Object[] arguments = Arguments.allocate(Nil.NIL, 1);
    arguments[Arguments.FIRST] = argument;
    return dispatch(callee, arguments);
  }

  Object call(Object callee, Object first, Object second) {
    Object[] arguments = Arguments.allocate(Nil.NIL, 2);
    arguments[Arguments.FIRST] = first;
    arguments[Arguments.FIRST + 1] = second;
    return dispatch(callee, arguments);
  }

  private Object dispatch(Object callee, Object[] arguments) {
    DispatchNode known = dispatch;
    if (known == null) {
      if (!isNestedTooDeeply) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        isNestedTooDeeply = NodeUtil.findAllParents(this, CallbackNode.class).size() > MAX_NESTING;
      }
      if (isNestedTooDeeply) {
        throw LoxContext.stackOverflow(this);
      }
      known = insert(DispatchNode.create());
      dispatch = known;
    }
    TruffleSafepoint.poll(this);
    return known.execute(callee, arguments);
  }
}
