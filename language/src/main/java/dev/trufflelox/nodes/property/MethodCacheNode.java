package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The methods that a megamorphic site has called, in a direct-mapped table by class. The way from a
 * class to a method's code passes nine objects, and with many classes each is a cache miss. The way
 * through this table passes two.
 */
final class MethodCacheNode extends Node {
  private static final int SLOTS = 256;

  /** Threads may race to fill a slot: an entry is immutable, and either one is right. */
  private final @Nullable Entry[] slots = new Entry[SLOTS];

  @Child private IndirectCallNode call = IndirectCallNode.create();
  private final Symbol name;
  private final int argumentCount;

  /** The target is null for a member that is no plain method, or takes other arguments. */
  record Entry(ClassLayout layout, int index, @Nullable CallTarget target) {}

  MethodCacheNode(Symbol name, int argumentCount) {
    this.name = name;
    this.argumentCount = argumentCount;
  }

  /** Null unless the entry is sure to be the receiver's method. */
  @Nullable Entry find(Object receiver) {
    if (!(receiver instanceof LoxInstance instance) || instance.shape().mayHave(name)) {
      return null;
    }
    LoxClass loxClass = instance.loxClass();
    int slot = loxClass.layoutNumber() & (SLOTS - 1);
    Entry entry = slots[slot];
    if (entry == null) {
      fill(slot, loxClass);
      return null;
    }
    return entry.layout == loxClass.layout() && entry.target != null ? entry : null;
  }

  @TruffleBoundary
  private void fill(int slot, LoxClass loxClass) {
    int index = loxClass.layout().indexOf(name);
    CallTarget target =
        index != ClassLayout.ABSENT
                && loxClass.method(index) instanceof LoxFunction method
                && method.arity().accepts(argumentCount)
            ? method.code().target()
            : null;
    slots[slot] = new Entry(loxClass.layout(), index, target);
  }

  @SuppressWarnings("NullAway") // An entry that was found has a target.
  Object call(Entry entry, LoxInstance receiver, Object[] arguments) {
    Object method = receiver.loxClass().method(entry.index);
    return DispatchNode.callIndirectly(call, entry.target, method, arguments, this);
  }
}
