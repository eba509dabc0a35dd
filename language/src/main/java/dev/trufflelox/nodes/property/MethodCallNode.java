package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.LoxTypesGen;
import dev.trufflelox.nodes.Shortcut;
import dev.trufflelox.nodes.call.CallSiteNode;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.nodes.call.KnownCallNode;
import dev.trufflelox.runtime.objects.LoxInstance;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * {@code receiver.name(arguments)}, which makes no bound method.
 *
 * <p>It has an inline cache of methods, by class and shape. An entry knows the method's code too,
 * so one check serves for both finding and calling it. Any other receiver takes the long way: a
 * {@link MethodLookupNode} and then a {@link DispatchNode}, which have a cache each. Once those
 * overflow too, a {@link MethodCacheNode} comes before them.
 */
public final class MethodCallNode extends CallSiteNode {
  private static final EntryNode[] NO_ENTRIES = {};

  @Child private ExpressionNode receiver;
  @Children private EntryNode[] entries = NO_ENTRIES;
  @Child private MethodLookupNode member;
  @Child private @Nullable DispatchNode dispatch;
  @Child private @Nullable MethodCacheNode megamorphic;
  @CompilationFinal private int shortcut;
  @CompilationFinal private boolean hasGivenUp;
  private final boolean hasSmallArguments;

  /**
   * Each way through compiled code has its own copy of the arguments, so large ones get one way.
   */
  public MethodCallNode(
      ExpressionNode receiver,
      MethodLookupNode member,
      ExpressionNode[] arguments,
      boolean hasSmallArguments) {
    super(arguments);
    this.receiver = receiver;
    this.shortcut = receiver.shortcut();
    this.member = member;
    this.hasSmallArguments = hasSmallArguments;
  }

  @Override
  @ExplodeLoop(kind = ExplodeLoop.LoopExplosionKind.FULL_UNROLL_UNTIL_RETURN)
  public Object execute(VirtualFrame frame) {
    Object target = Shortcut.object(frame, shortcut, receiver);
    if (!hasGivenUp && target instanceof LoxInstance instance) {
      for (EntryNode entry : entries) {
        CachedMethod method = entry.method;
        if (method.appliesTo(instance)) {
          return entry.call.call(method.of(instance), evaluateArguments(frame, instance));
        }
      }
      if (dispatch == null || !instance.isDictionary()) {
        return learnAndCall(frame, instance);
      }
    }
    DispatchNode longWay = dispatch != null ? dispatch : openLongWay(target);
    if (CompilerDirectives.inInterpreter() && megamorphic == null && member.isMegamorphic()) {
      megamorphic = insert(new MethodCacheNode(member.name(), argumentCount()));
    }
    MethodCacheNode cache = megamorphic;
    if (cache == null) {
      return longWay.execute(member.find(target), evaluateArguments(frame, target));
    }
    MethodCacheNode.Entry known = cache.find(target);
    Object method = known == null ? member.find(target) : target;
    Object[] arguments = evaluateArguments(frame, target);
    return known == null
        ? longWay.execute(method, arguments)
        : cache.call(known, (LoxInstance) target, arguments);
  }

  private Object learnAndCall(VirtualFrame frame, LoxInstance instance) {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    CachedMethod method = CachedMethod.find(instance, member.name());
    KnownCallNode call = method == null ? null : knownCallTo(method.of(instance));
    boolean hasRoom =
        hasSmallArguments
            ? entries.length < CacheLimits.SHAPES
            : entries.length == 0 && dispatch == null;
    if (method == null || call == null || !hasRoom) {
      return openLongWay(instance)
          .execute(member.find(instance), evaluateArguments(frame, instance));
    }
    EntryNode[] more = Arrays.copyOf(entries, entries.length + 1);
    more[more.length - 1] = insert(new EntryNode(method, call));
    // Another thread may be running this node.
    VarHandle.storeStoreFence();
    entries = more;
    return call.call(method.of(instance), evaluateArguments(frame, instance));
  }

  private DispatchNode openLongWay(Object target) {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    // A dictionary, or now and then a value of another type, leaves the entries alone.
    boolean isException =
        target instanceof LoxInstance instance ? instance.isDictionary() : entries.length > 0;
    if (!hasSmallArguments || !isException) {
      hasGivenUp = true;
      entries = NO_ENTRIES;
    }
    if (dispatch == null) {
      dispatch = insert(DispatchNode.create());
    }
    return dispatch;
  }

  /** The same as the inherited method, but HotSpot can inline {@code execute} into this one. */
  @Override
  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    return LoxTypesGen.expectDouble(execute(frame));
  }

  @Override
  protected void dropShortcuts() {
    shortcut = Shortcut.NONE;
  }

  private static final class EntryNode extends Node {
    final CachedMethod method;
    @Child KnownCallNode call;

    EntryNode(CachedMethod method, KnownCallNode call) {
      this.method = method;
      this.call = call;
    }
  }
}
