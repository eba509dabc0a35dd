package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.interop.foreign.ForeignIteration;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.PredicateNode;
import dev.trufflelox.nodes.property.ImplicitCallNode;
import dev.trufflelox.runtime.collections.ListIterator;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.MapIterator;
import dev.trufflelox.runtime.collections.RangeIterator;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Values;

/**
 * The three steps of {@code for (var x in xs)}, which share a cursor in a frame slot: a {@link
 * LoxIterator}, a foreign iterator, or an instance with {@code hasNext()} and {@code next()}.
 *
 * <p>Each step has an inline cache on the Java class. Behind it, the call of the iterator's method
 * is no longer virtual, so the compiler inlines it. That serves any type. Lists, maps and ranges
 * also have cases of their own, which give numbers unboxed and are quicker in the interpreter.
 *
 * <p>The DSL implements an {@code executeWith} by the same specializations, but takes the operand
 * from the caller and not from the child.
 */
public final class Iteration {
  private Iteration() {}

  /** Makes the iterator. */
  @NodeChild("iterable")
  @ImportStatic(CompilerDirectives.class)
  public abstract static class StartNode extends ExpressionNode {
    @SuppressWarnings("NullAway") // Only executeWith is called.
    static StartNode withoutOperand() {
      return IterationFactory.StartNodeGen.create(null);
    }

    abstract Object executeWith(Object iterable);

    @Specialization
    static Object doList(LoxList list) {
      return list.iterator();
    }

    /** One case for all the forms of a string. */
    @Specialization
    static Object doString(LoxString string) {
      return string.iterator();
    }

    @Specialization
    static Object doInstance(LoxInstance instance, @Cached InstanceStartNode start) {
      return start.execute(instance);
    }

    @Specialization(
        guards = {"isExact(iterable, javaClass)", "!isInstance(iterable)"},
        limit = "TYPES")
    final Object doKnownClass(
        LoxObject iterable, @Cached("iterable.getClass()") Class<? extends LoxObject> javaClass) {
      return doAnyClass(CompilerDirectives.castExact(iterable, javaClass));
    }

    @Specialization(guards = "!isInstance(iterable)", replaces = "doKnownClass")
    final Object doAnyClass(LoxObject iterable) {
      LoxIterator iterator = iterable.iterator();
      if (iterator == null) {
        throw Errors.notIterable(this, iterable);
      }
      return iterator;
    }

    @Specialization(guards = "isForeign(iterable)")
    static Object doForeign(Object iterable, @Cached ForeignIteration.StartNode start) {
      return start.execute(iterable);
    }

    @Fallback
    final Object doOther(Object value) {
      throw Errors.notIterable(this, value);
    }

    static boolean isInstance(LoxObject value) {
      return value instanceof LoxInstance;
    }
  }

  /** The loop's condition. */
  @NodeChild(value = "iterator", type = ExpressionNode.class)
  @ImportStatic(CompilerDirectives.class)
  public abstract static class HasNextNode extends PredicateNode {
    static final String HAS_NEXT = "hasNext";

    @SuppressWarnings("NullAway") // Only executeWith is called.
    static HasNextNode withoutOperand() {
      return IterationFactory.HasNextNodeGen.create(null);
    }

    abstract boolean executeWith(Object iterator);

    abstract boolean executeBoolean(VirtualFrame frame);

    @Override
    public final boolean test(VirtualFrame frame) {
      return executeBoolean(frame);
    }

    @Specialization
    static boolean doList(ListIterator iterator) {
      return iterator.advance();
    }

    @Specialization
    static boolean doRange(RangeIterator iterator) {
      return iterator.advance();
    }

    @Specialization(guards = "isExact(iterator, javaClass)", limit = "TYPES")
    static boolean doKnownClass(
        LoxIterator iterator,
        @Cached("iterator.getClass()") Class<? extends LoxIterator> javaClass) {
      return CompilerDirectives.castExact(iterator, javaClass).advance();
    }

    @Specialization(replaces = "doKnownClass")
    static boolean doAnyClass(LoxIterator iterator) {
      return iterator.advance();
    }

    @Specialization
    static boolean doInstance(
        LoxInstance iterator, @Cached("create(HAS_NEXT)") ImplicitCallNode call) {
      return Values.isTruthy(call.execute(iterator));
    }

    @Fallback
    static boolean doForeign(Object iterator, @Cached ForeignIteration.HasNextNode hasNext) {
      return hasNext.execute(iterator);
    }
  }

  /** The value of the loop's variable. */
  @NodeChild("iterator")
  @ImportStatic(CompilerDirectives.class)
  public abstract static class NextNode extends ExpressionNode {
    static final String NEXT = "next";

    @SuppressWarnings("NullAway") // Only executeWith is called.
    static NextNode withoutOperand() {
      return IterationFactory.NextNodeGen.create(null);
    }

    abstract Object executeWith(Object iterator);

    @Specialization
    static double doRange(RangeIterator iterator) {
      return iterator.number();
    }

    @Specialization(guards = "iterator.isAtNumber()")
    static double doNumberElement(ListIterator iterator) {
      return iterator.number();
    }

    @Specialization(guards = "!iterator.isAtNumber()")
    static Object doObjectElement(ListIterator iterator) {
      return iterator.object();
    }

    @Specialization(guards = "iterator.isAtNumber()")
    static double doNumberKey(MapIterator iterator) {
      return iterator.number();
    }

    @Specialization(guards = "!iterator.isAtNumber()")
    static Object doObjectKey(MapIterator iterator) {
      return iterator.object();
    }

    @Specialization(guards = "isExact(iterator, javaClass)", limit = "TYPES")
    static Object doKnownClass(
        LoxIterator iterator,
        @Cached("iterator.getClass()") Class<? extends LoxIterator> javaClass) {
      return CompilerDirectives.castExact(iterator, javaClass).current();
    }

    @Specialization(replaces = "doKnownClass")
    static Object doAnyClass(LoxIterator iterator) {
      return iterator.current();
    }

    @Specialization
    static Object doInstance(LoxInstance iterator, @Cached("create(NEXT)") ImplicitCallNode call) {
      return call.execute(iterator);
    }

    @Fallback
    static Object doForeign(Object iterator, @Cached ForeignIteration.NextNode next) {
      return next.execute(iterator);
    }
  }
}
