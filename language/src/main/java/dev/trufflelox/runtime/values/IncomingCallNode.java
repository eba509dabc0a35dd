package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.Node;

/**
 * A call into Lox from the host or from another language, for the interop messages of values. The
 * language supplies the node, since a call needs the interpreter's inline caches.
 */
public abstract class IncomingCallNode extends Node {
  protected IncomingCallNode() {}

  @NeverDefault
  public static IncomingCallNode create() {
    return Language.get(null).createIncomingCall();
  }

  public static IncomingCallNode getUncached() {
    return Language.get(null).uncachedIncomingCall();
  }

  /** Converts the arguments to Lox values, and the result back. */
  public abstract Object execute(Object callee, Object receiver, Object[] given)
      throws ArityException;

  /** Calls a member, which may turn out not to be callable. */
  public final Object invoke(Object receiver, Object member, Object[] given)
      throws UnsupportedMessageException, ArityException {
    if (!Values.isCallable(member)) {
      throw UnsupportedMessageException.create();
    }
    return execute(member, receiver, given);
  }
}
