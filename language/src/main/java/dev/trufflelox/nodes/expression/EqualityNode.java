package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.profiles.InlinedBranchProfile;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.TupleComparison;
import dev.trufflelox.runtime.values.ForeignEquality;
import dev.trufflelox.runtime.values.InternedString;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Values;

/**
 * {@code a == b}. Each specialisation is a shortcut for {@link Values#areEqual}, and a site is
 * compiled with only those that it has needed. One that {@code replaces} others takes over from
 * them, so a site that has met many kinds of operand ends with one general case and not a chain.
 */
@ImportStatic(TupleComparison.class)
public abstract class EqualityNode extends RelationNode {
  @Specialization
  static boolean doNumbers(double left, double right) {
    return left == right;
  }

  @Specialization
  static boolean doShortStrings(ShortString left, ShortString right) {
    return left.hasSameWords(right);
  }

  @Specialization
  static boolean doInternedStrings(InternedString left, InternedString right) {
    return left.symbol() == right.symbol();
  }

  @Specialization(replaces = {"doShortStrings", "doInternedStrings"})
  static boolean doStrings(LoxString left, LoxString right) {
    return left.hasSameText(right);
  }

  /** It makes no call, so {@code (x, y) == goal} needs no tuple. */
  @Specialization(guards = "areSimple(left, right)")
  static boolean doSimpleTuples(LoxTuple left, LoxTuple right) {
    return TupleComparison.areSimpleEqual(left, right);
  }

  @Specialization(guards = "!isStructural(left)")
  static boolean doObjects(LoxObject left, LoxObject right) {
    return left == right;
  }

  @Specialization(replaces = {"doNumbers", "doStrings", "doSimpleTuples", "doObjects"})
  final boolean doAny(Object left, Object right, @Cached InlinedBranchProfile seesForeign) {
    if (Values.needsForeignEquality(left, right)) {
      seesForeign.enter(this);
      return ForeignEquality.areEqual(left, right);
    }
    return Values.areEqualOwn(left, right);
  }
}
