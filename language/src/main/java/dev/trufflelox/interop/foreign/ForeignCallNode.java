package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedBranchProfile;
import dev.trufflelox.interop.ForeignValues;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.LoxList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Calls a foreign function, constructor or method. */
@GenerateInline(false)
@GenerateUncached
public abstract class ForeignCallNode extends Node {
  /** The array is laid out as {@link Arguments} says. */
  public abstract Object execute(Object callee, Object[] arguments);

  @Specialization
  final Object doCall(
      Object callee,
      Object[] arguments,
      @CachedLibrary(limit = "3") InteropLibrary interop,
      @Cached ToLoxNode toLox,
      @Cached InlinedBranchProfile fails) {
    ForeignMembers.Method method = callee instanceof ForeignMembers.Method named ? named : null;
    Object target = method == null ? callee : arguments[Arguments.RECEIVER];
    Object result;
    try {
      try {
        result = send(interop, target, method, passed(target, method, arguments));
      } catch (UnsupportedTypeException refusal) {
        fails.enter(this);
        result = sendAgain(target, method, arguments, refusal);
      }
    } catch (InteropException e) {
      fails.enter(this);
      throw ForeignErrors.call(this, target, nameOf(method), e);
    } catch (AbstractTruffleException e) {
      fails.enter(this);
      throw ForeignErrors.thrownByCall(this, e);
    }
    // The callee may have called back into Lox, and swallowed an exit.
    LoxContext.get(this).checkNotExited(this);
    return toLox.execute(result);
  }

  private static Object[] passed(
      Object target, ForeignMembers.@Nullable Method method, Object[] arguments) {
    Object[] passed = new Object[Arguments.count(arguments)];
    boolean hasList = false;
    for (int i = 0; i < passed.length; i++) {
      Object value = arguments[Arguments.FIRST + i];
      passed[i] =
          value instanceof Double && ForeignValues.isJava(target)
              ? new JavaLiteral(FromLox.convert(value))
              : FromLox.convert(value);
      hasList |= value instanceof LoxList;
    }
    if (hasList) {
      CollectionOverloads.prepare(target, nameOf(method), passed);
    }
    return passed;
  }

  private static @Nullable String nameOf(ForeignMembers.@Nullable Method method) {
    return method == null ? null : method.name();
  }

  private static Object send(
      InteropLibrary interop,
      Object target,
      ForeignMembers.@Nullable Method method,
      Object[] passed)
      throws InteropException {
    if (method != null && method != ForeignMembers.NEW) {
      return interop.invokeMember(target, method.name(), passed);
    }
    return method == null && interop.isExecutable(target)
        ? interop.execute(target, passed)
        : interop.instantiate(target, passed);
  }

  /** Java refused the arguments, but may take them in another form. */
  @TruffleBoundary
  private static Object sendAgain(
      Object target,
      ForeignMembers.@Nullable Method method,
      Object[] arguments,
      UnsupportedTypeException refusal)
      throws InteropException {
    try {
      return CollectionOverloads.retry(
          target, nameOf(method), passed(target, method, arguments), refusal);
    } catch (UnsupportedTypeException secondRefusal) {
      return JavaNumbers.retryNarrowed(
          target,
          Arrays.copyOfRange(arguments, Arguments.FIRST, arguments.length),
          secondRefusal,
          passed -> sendNarrowed(target, method, passed));
    }
  }

  private static Object sendNarrowed(
      Object target, ForeignMembers.@Nullable Method method, Object[] passed)
      throws InteropException {
    CollectionOverloads.prepare(target, nameOf(method), passed);
    try {
      return send(InteropLibrary.getUncached(), target, method, passed);
    } catch (UnsupportedTypeException refusal) {
      return CollectionOverloads.retry(target, nameOf(method), passed, refusal);
    }
  }
}
