package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.Console;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.LoxError;
import dev.trufflelox.runtime.errors.Rethrows;
import dev.trufflelox.runtime.functions.Arguments;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A call into Lox from the host or from another language. */
@GenerateInline(false)
@GenerateUncached
abstract class IncomingCallNode extends Node {
  abstract Object execute(Object callee, Object receiver, Object[] given) throws ArityException;

  /** Calls what was found under a name, if anything was. */
  final Object invoke(Object receiver, String name, @Nullable Object member, Object[] given)
      throws UnknownIdentifierException, UnsupportedMessageException, ArityException {
    if (member == null) {
      throw UnknownIdentifierException.create(name);
    }
    if (!Callables.isCallable(member)) {
      throw UnsupportedMessageException.create();
    }
    return execute(member, receiver, given);
  }

  @ExplodeLoop
  @Specialization(guards = "given.length == count", limit = "3")
  final Object doKnownCount(
      Object callee,
      Object receiver,
      Object[] given,
      @Cached("given.length") int count,
      @Cached(value = "createConverters(count)") ToLoxNode[] toLox,
      @Cached @Exclusive DispatchNode dispatch)
      throws ArityException {
    Object[] arguments = prepare(callee, receiver, count);
    for (int i = 0; i < count; i++) {
      arguments[Arguments.FIRST + i] = toLox[i].execute(given[i]);
    }
    return call(dispatch, callee, arguments);
  }

  @Specialization(replaces = "doKnownCount")
  final Object doAnyCount(
      Object callee,
      Object receiver,
      Object[] given,
      @Cached ToLoxNode toLox,
      @Cached @Exclusive DispatchNode dispatch)
      throws ArityException {
    Object[] arguments = prepare(callee, receiver, given.length);
    for (int i = 0; i < given.length; i++) {
      arguments[Arguments.FIRST + i] = toLox.execute(given[i]);
    }
    return call(dispatch, callee, arguments);
  }

  private Object call(DispatchNode dispatch, Object callee, Object[] arguments) {
    Console console = LoxContext.get(this).console();
    try {
      Object result = dispatch.execute(callee, arguments);
      console.flush(this);
      return FromLox.convert(result);
    } catch (LoxError error) {
      throw Rethrows.asFirstThrown(error);
    } finally {
      console.flushQuietly();
    }
  }

  /** One for each argument, so that each sees only its own types. */
  @NeverDefault
  static ToLoxNode[] createConverters(int count) {
    ToLoxNode[] converters = new ToLoxNode[count];
    Arrays.setAll(converters, i -> ToLoxNode.create());
    return converters;
  }

  private Object[] prepare(Object callee, Object receiver, int count) throws ArityException {
    LoxContext.get(this).checkNotExited(this);
    Callables.checkArity(callee, count);
    return Arguments.allocate(receiver, count);
  }
}
