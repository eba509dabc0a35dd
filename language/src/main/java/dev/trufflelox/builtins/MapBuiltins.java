package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.property.GetEntryNode;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.MapIterator;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.syntax.catalogue.MapMember;

/** The members of maps. */
final class MapBuiltins {
  private MapBuiltins() {}

  static BuiltinNode createNode(MapMember member) {
    return switch (member) {
      case LENGTH -> MapBuiltinsFactory.LengthNodeGen.create();
      case HAS -> MapBuiltinsFactory.HasNodeGen.create();
      case GET -> MapBuiltinsFactory.GetNodeGen.create();
      case REMOVE -> MapBuiltinsFactory.RemoveNodeGen.create();
      case CLEAR -> MapBuiltinsFactory.ClearNodeGen.create();
      case KEYS -> MapBuiltinsFactory.KeysNodeGen.create();
      case VALUES -> MapBuiltinsFactory.ValuesNodeGen.create();
      case ENTRIES -> MapBuiltinsFactory.EntriesNodeGen.create();
      case COPY -> MapBuiltinsFactory.CopyNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxMap self) {
      return self.size();
    }
  }

  abstract static class HasNode extends BuiltinNode {
    @Specialization
    static boolean has(LoxMap self, Object key, @Cached ProbeKeyNode probe) {
      return probe.find(self, key) >= 0;
    }
  }

  abstract static class GetNode extends BuiltinNode {
    @Specialization
    static Object get(LoxMap self, Object key, Object fallback, @Cached GetEntryNode get) {
      return get.execute(self, key, isGiven(fallback) ? fallback : Nil.NIL);
    }
  }

  abstract static class RemoveNode extends BuiltinNode {
    @Specialization
    final Object remove(LoxMap self, Object key) {
      Object value = self.remove(key, this);
      return value == null ? Nil.NIL : value;
    }
  }

  abstract static class ClearNode extends BuiltinNode {
    @Specialization
    static Nil clear(LoxMap self) {
      self.clear();
      return Nil.NIL;
    }
  }

  abstract static class KeysNode extends BuiltinNode {
    @Specialization
    final LoxList keys(LoxMap self) {
      return toList(self, /* ofKeys= */ true, this);
    }
  }

  abstract static class ValuesNode extends BuiltinNode {
    @Specialization
    final LoxList values(LoxMap self) {
      return toList(self, /* ofKeys= */ false, this);
    }
  }

  abstract static class EntriesNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    final LoxList entries(LoxMap self) {
      Object[] entries = new Object[self.size()];
      MapIterator entry = self.iterator();
      for (int i = 0; entry.advance(); i++) {
        entries[i] = entry.pair();
        Safepoints.pollSometimes(this, i);
      }
      return new LoxList(entries);
    }
  }

  abstract static class CopyNode extends BuiltinNode {
    @Specialization
    static LoxMap copy(LoxMap self) {
      return self.copy();
    }
  }

  @TruffleBoundary
  private static LoxList toList(LoxMap map, boolean ofKeys, Node location) {
    LoxList list = new LoxList();
    for (MapIterator entry = map.iterator(); entry.advance(); ) {
      list.add(ofKeys ? entry.current() : entry.value(), location);
      Safepoints.pollSometimes(location, list.size());
    }
    return list;
  }
}
