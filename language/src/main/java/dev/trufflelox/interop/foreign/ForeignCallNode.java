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
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.ExportedCollection;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.ToLoxNode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls a foreign function, constructor or method. Truffle's {@link InteropLibrary} is the protocol
 * that all languages and Java share, and a {@link CachedLibrary} is an inline cache for it.
 */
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
      @Cached JavaParameters.FindNode findParameters,
      @Cached ToLoxNode toLox,
      @Cached InlinedBranchProfile fails) {
    Object target = callee;
    ForeignMembers.Method method = null;
    if (callee instanceof ForeignMembers.Method named) {
      target = arguments[Arguments.RECEIVER];
      method = named;
    } else if (callee instanceof JavaMethodValue value) {
      target = value.receiver;
      method = value.method;
    }
    JavaParameters parameters = findParameters.find(target, method, Arguments.count(arguments));
    // The callee may print too, wait for an answer to what Lox has printed, or never return.
    LoxContext.get(this).console().flush(this);
    Object result;
    try {
      try {
        result =
            send(interop, target, method, convertArguments(target, method, parameters, arguments));
      } catch (UnsupportedTypeException rejection) {
        fails.enter(this);
        result = retry(target, method, parameters, arguments, rejection);
      }
    } catch (InteropException e) {
      fails.enter(this);
      throw ForeignErrors.call(this, target, method == null ? null : method.name(), e);
    } catch (AbstractTruffleException e) {
      fails.enter(this);
      throw ForeignErrors.thrownByCall(this, e);
    }
    // The callee may have called back into Lox, and swallowed an exit.
    LoxContext.get(this).checkNotExited(this);
    return toLox.execute(result);
  }

  private static Object[] convertArguments(
      Object target,
      ForeignMembers.@Nullable Method method,
      @Nullable JavaParameters parameters,
      Object[] arguments) {
    Object[] passed = new Object[Arguments.count(arguments)];
    for (int i = 0; i < passed.length; i++) {
      Object value = arguments[Arguments.FIRST + i];
      if (value instanceof Double number && ForeignValues.isJava(target)) {
        passed[i] =
            method != null && parameters != null && parameters.isElement(i)
                ? ElementArguments.box(target, method.name(), i, number)
                : new JavaLiteral(FromLox.convert(value));
      } else {
        passed[i] = FromLox.convert(value);
      }
    }
    return withMembersWhereNeeded(parameters, passed);
  }

  private static Object[] withMembersWhereNeeded(
      @Nullable JavaParameters parameters, Object[] passed) {
    for (int i = 0; parameters != null && i < passed.length; i++) {
      if (parameters.needsMembers(i) && passed[i] instanceof ExportedCollection list) {
        list.showMembers();
      }
    }
    return passed;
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

  /** Java rejected the arguments, but may take them in another form. */
  @TruffleBoundary
  private static Object retry(
      Object target,
      ForeignMembers.@Nullable Method method,
      @Nullable JavaParameters parameters,
      Object[] arguments,
      UnsupportedTypeException rejection)
      throws InteropException {
    // Calling an object that implements a functional interface runs none of its constructors.
    boolean isFunction = method == null && InteropLibrary.getUncached().isExecutable(target);
    List<Overload> overloads =
        parameters == null || isFunction ? List.of() : parameters.overloads();
    NarrowingConversions.Attempt withNarrowedNumbers =
        passed -> {
          try {
            return send(
                InteropLibrary.getUncached(),
                target,
                method,
                withMembersWhereNeeded(parameters, passed));
          } catch (UnsupportedTypeException e) {
            return CollectionOverloads.retry(target, overloads, passed, e);
          }
        };
    try {
      return CollectionOverloads.retry(
          target, overloads, convertArguments(target, method, parameters, arguments), rejection);
    } catch (UnsupportedTypeException e) {
      if (!ForeignValues.isJava(target)) {
        throw e;
      }
      Object[] values = Arrays.copyOfRange(arguments, Arguments.FIRST, arguments.length);
      return NarrowingConversions.retry(values, overloads, withNarrowedNumbers);
    }
  }
}
