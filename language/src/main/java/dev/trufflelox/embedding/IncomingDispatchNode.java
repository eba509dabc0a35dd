package dev.trufflelox.embedding;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedExactClassProfile;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.Console;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Rethrows;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.IncomingCallNode;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.ToLoxNode;
import java.util.Arrays;

/** Makes a call from outside with a {@link DispatchNode}, so that it is inlined like any other. */
@GenerateInline(false)
@GenerateUncached
public abstract class IncomingDispatchNode extends IncomingCallNode {
  @ExplodeLoop
  @Specialization(guards = "given.length == count", limit = "3")
  static Object doKnownCount(
      Object callee,
      Object receiver,
      Object[] given,
      @Bind Node node,
      @Cached("given.length") int count,
      @Cached(value = "createConverters(count)") ToLoxNode[] toLox,
      @Cached InlinedExactClassProfile calleeClass,
      @Cached @Exclusive DispatchNode dispatch)
      throws ArityException {
    // With its class known, the compiler inlines the questions that the callee is asked.
    Object[] arguments = prepare(calleeClass.profile(node, callee), receiver, count, node);
    for (int i = 0; i < count; i++) {
      arguments[Arguments.FIRST + i] = toLox[i].execute(given[i]);
    }
    return call(dispatch, callee, arguments, node);
  }

  @Specialization(replaces = "doKnownCount")
  final Object doAnyCount(
      Object callee,
      Object receiver,
      Object[] given,
      @Cached ToLoxNode toLox,
      @Cached @Exclusive DispatchNode dispatch)
      throws ArityException {
    Object[] arguments = prepare(callee, receiver, given.length, this);
    for (int i = 0; i < given.length; i++) {
      arguments[Arguments.FIRST + i] = toLox.execute(given[i]);
    }
    return call(dispatch, callee, arguments, this);
  }

  private static Object call(DispatchNode dispatch, Object callee, Object[] arguments, Node node) {
    Console console = LoxContext.get(node).console();
    try {
      Object result = dispatch.execute(callee, arguments);
      console.flush(node);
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

  private static Object[] prepare(Object callee, Object receiver, int count, Node node)
      throws ArityException {
    // After an exit, the host may still read the length of a list.
    if (!Members.isProperty(callee)) {
      LoxContext.get(node).checkNotExited(node);
    }
    if (callee instanceof LoxCallable callable) {
      callable.arity().checkIncoming(count);
    }
    return Arguments.allocate(receiver, count);
  }
}
