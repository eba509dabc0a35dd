package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.nodes.property.HasMemberNode;
import dev.trufflelox.nodes.property.ImplicitCallNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.LoxInstance;

/**
 * Starts a walk over an instance by calling its {@code iterator()}. A result with {@code hasNext()}
 * and {@code next()} is the loop's cursor, and any other is walked in its turn.
 */
final class InstanceStartNode extends Node {
  @Child private HasMemberNode hasIterator = HasMemberNode.create("iterator");
  @Child private HasMemberNode hasHasNext = HasMemberNode.create("hasNext");
  @Child private HasMemberNode hasNext = HasMemberNode.create("next");
  @Child private ImplicitCallNode iterator = ImplicitCallNode.create("iterator");

  /** It never gets an instance, so the tree stays shallow however long a chain of them is. */
  @Child private Iteration.StartNode start = Iteration.StartNode.withoutOperand();

  private final ColdPath notIterable = ColdPath.create();
  private final ColdPath chained = ColdPath.create();

  @NeverDefault
  static InstanceStartNode create() {
    return new InstanceStartNode();
  }

  Object execute(LoxInstance instance) {
    Object result = iteratorOf(instance);
    if (result instanceof LoxInstance inner && !isCursor(inner)) {
      chained.enter();
      result = followChain(inner);
    }
    return result instanceof LoxInstance ? result : start.executeWith(result);
  }

  /** Each link counts as a level of recursion, so that a cycle of them ends. */
  private Object followChain(LoxInstance first) {
    int room = LoxContext.get(this).callDepth().room();
    Object result = iteratorOf(first);
    while (result instanceof LoxInstance link && !isCursor(link)) {
      if (--room <= 0) {
        throw Errors.endlessIterators(this, link);
      }
      TruffleSafepoint.poll(this);
      result = iteratorOf(link);
    }
    return result;
  }

  private Object iteratorOf(LoxInstance instance) {
    if (!hasIterator.execute(instance)) {
      notIterable.enter();
      throw Errors.notIterable(this, instance);
    }
    return iterator.execute(instance);
  }

  private boolean isCursor(LoxInstance instance) {
    return hasHasNext.execute(instance) && hasNext.execute(instance);
  }
}
