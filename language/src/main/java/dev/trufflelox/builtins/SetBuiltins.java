package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.nodes.property.ProbeTupleNode;
import dev.trufflelox.runtime.collections.LoxSet;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.PackedTuple;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.catalogue.SetMember;

/** The members of sets. */
final class SetBuiltins {
  private SetBuiltins() {}

  static BuiltinNode createNode(SetMember member) {
    return switch (member) {
      case LENGTH -> SetBuiltinsFactory.LengthNodeGen.create();
      case ADD -> SetBuiltinsFactory.AddNodeGen.create();
      case HAS -> SetBuiltinsFactory.HasNodeGen.create();
      case REMOVE -> SetBuiltinsFactory.RemoveNodeGen.create();
      case CLEAR -> SetBuiltinsFactory.ClearNodeGen.create();
      case UNION -> SetBuiltinsFactory.UnionNodeGen.create();
      case INTERSECTION -> SetBuiltinsFactory.IntersectionNodeGen.create();
      case DIFFERENCE -> SetBuiltinsFactory.DifferenceNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxSet self) {
      return self.size();
    }
  }

  @ImportStatic({PackedTuple.class, ProbeTupleNode.Purpose.class})
  abstract static class AddNode extends BuiltinNode {
    @Specialization(
        guards = {"value.size() <= MAX_SIZE", "probe.accepts(value)"},
        limit = "2")
    static boolean addTuple(
        LoxSet self, LoxTuple value, @Cached("new(value, ADD_TO_SET)") ProbeTupleNode probe) {
      int before = self.size();
      probe.execute(self.asMap(), value);
      return self.size() > before;
    }

    @Specialization
    final boolean add(LoxSet self, Object value, @Cached ProbeKeyNode probe) {
      return self.add(value, probe.execute(self.asMap(), value), this);
    }
  }

  abstract static class HasNode extends BuiltinNode {
    @Specialization
    static boolean has(LoxSet self, Object value, @Cached ProbeKeyNode probe) {
      return probe.find(self.asMap(), value) >= 0;
    }
  }

  abstract static class RemoveNode extends BuiltinNode {
    @Specialization
    final boolean remove(LoxSet self, Object value) {
      return self.asMap().remove(value, this) != null;
    }
  }

  abstract static class ClearNode extends BuiltinNode {
    @Specialization
    static Nil clear(LoxSet self) {
      self.asMap().clear();
      return Nil.NIL;
    }
  }

  abstract static class UnionNode extends BuiltinNode {
    @Specialization
    final LoxSet union(LoxSet self, Object other, @Cached AsSetNode asSet) {
      return self.union(asSet.execute(other), this);
    }
  }

  abstract static class IntersectionNode extends BuiltinNode {
    @Specialization
    final LoxSet intersection(LoxSet self, Object other, @Cached AsSetNode asSet) {
      return self.intersection(asSet.execute(other), this);
    }
  }

  abstract static class DifferenceNode extends BuiltinNode {
    @Specialization
    final LoxSet difference(LoxSet self, Object other, @Cached AsSetNode asSet) {
      return self.difference(asSet.execute(other), this);
    }
  }
}
