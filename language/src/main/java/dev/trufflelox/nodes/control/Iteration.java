package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.TruffleObject;
import dev.trufflelox.interop.foreign.ForeignIteration;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.PredicateNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;

/** The three steps of {@code for (var x in xs)}, which share a cursor in a temporary slot. */
public final class Iteration {
  private Iteration() {}

  /** An index in a list, or an offset in a string's bytes. It looks at the end anew each round. */
  static final class IndexCursor implements TruffleObject {
    final LoxObject sequence;
    int index;

    IndexCursor(LoxObject sequence) {
      this.sequence = sequence;
    }
  }

  /** Makes the cursor. */
  @NodeChild("iterable")
  public abstract static class StartNode extends ExpressionNode {
    @Specialization
    static Object doList(LoxList list) {
      return new IndexCursor(list);
    }

    @Specialization
    static Object doString(LoxString string) {
      return new IndexCursor(string);
    }

    @Specialization
    static Object doMap(LoxMap map) {
      return map.walk();
    }

    @Specialization(guards = "isForeign(iterable)")
    static Object doForeign(Object iterable, @Cached ForeignIteration.StartNode start) {
      return start.execute(iterable);
    }

    @Fallback
    final Object doOther(Object value) {
      throw Errors.notIterable(this, value);
    }
  }

  /** The loop's condition. */
  @NodeChild(value = "cursor", type = ExpressionNode.class)
  public abstract static class HasNextNode extends PredicateNode {
    @Specialization
    static boolean doIndex(IndexCursor cursor) {
      return cursor.index
          < (cursor.sequence instanceof LoxList list
              ? list.size()
              : ((LoxString) cursor.sequence).byteLength());
    }

    @Specialization
    static boolean doMap(LoxMap.Walk cursor) {
      return cursor.advance();
    }

    @Fallback
    static boolean doForeign(Object iterator, @Cached ForeignIteration.HasNextNode hasNext) {
      return hasNext.execute(iterator);
    }
  }

  /** The value of the loop's variable. */
  @NodeChild("cursor")
  public abstract static class NextNode extends ExpressionNode {
    @Specialization(guards = "isOverNumbers(cursor)")
    static double doNumbers(IndexCursor cursor) {
      return ((LoxList) cursor.sequence).number(cursor.index++);
    }

    @Specialization(guards = "isOverObjects(cursor)")
    static Object doObjects(IndexCursor cursor) {
      return ((LoxList) cursor.sequence).object(cursor.index++);
    }

    @Specialization(guards = "isOverString(cursor)")
    static Object doString(IndexCursor cursor) {
      LoxString character = ((LoxString) cursor.sequence).characterAtOffset(cursor.index);
      cursor.index += character.byteLength();
      return character;
    }

    @Specialization(guards = "cursor.isAtNumber()")
    static double doNumberKey(LoxMap.Walk cursor) {
      return cursor.numberKey();
    }

    @Specialization(guards = "!cursor.isAtNumber()")
    static Object doOtherKey(LoxMap.Walk cursor) {
      return cursor.otherKey();
    }

    @Fallback
    static Object doForeign(Object iterator, @Cached ForeignIteration.NextNode next) {
      return next.execute(iterator);
    }

    static boolean isOverNumbers(IndexCursor cursor) {
      return cursor.sequence instanceof LoxList list && list.holdsNumbers();
    }

    static boolean isOverObjects(IndexCursor cursor) {
      return cursor.sequence instanceof LoxList list && !list.holdsNumbers();
    }

    static boolean isOverString(IndexCursor cursor) {
      return cursor.sequence instanceof LoxString;
    }
  }
}
