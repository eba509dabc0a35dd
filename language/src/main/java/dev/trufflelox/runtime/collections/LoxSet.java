package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.PackedKeyTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A set in insertion order. It is the keys of a {@link LoxMap} that has no values, so the nodes
 * that probe a map serve it too.
 */
public final class LoxSet extends StoredCollection {
  public static final Type TYPE = Type.withProperties("set");

  private final LoxMap map;

  private LoxSet(LoxMap map) {
    this.map = map;
  }

  @TruffleBoundary
  public static LoxSet empty() {
    return new LoxSet(LoxMap.withoutValues());
  }

  /** For reading and removing keys. It must never become a Lox value. */
  public LoxMap asMap() {
    return map;
  }

  public int size() {
    return map.size();
  }

  /** Returns whether the element is new, given what a probe for it has found. */
  public boolean add(Object element, int probed, Node location) {
    if (probed >= 0) {
      return false;
    }
    int before = size();
    map.makeRoom(element, probed, /* forNumber= */ false, location);
    return size() > before;
  }

  public LoxSet copy() {
    return new LoxSet(map.copy());
  }

  // These pass the words of a key from table to table, and make no value of them.

  @TruffleBoundary
  public LoxSet union(LoxSet other, Node location) {
    LoxSet result = copy();
    PackedKeyTable theirs = other.map.table();
    for (int at = theirs.skipHoles(0); at < theirs.end(); at = theirs.skipHoles(at + 1)) {
      result.addKey(theirs, at, location);
      TruffleSafepoint.poll(location);
    }
    return result;
  }

  /** In this set's order, but in time that depends on the smaller set. */
  @TruffleBoundary
  public LoxSet intersection(LoxSet other, Node location) {
    if (size() <= other.size()) {
      return select(other, /* isInOther= */ true, location);
    }
    PackedKeyTable theirs = other.map.table();
    int[] positions = new int[other.size()];
    int count = 0;
    for (int at = theirs.skipHoles(0); at < theirs.end(); at = theirs.skipHoles(at + 1)) {
      int position = findKey(theirs, at);
      if (position >= 0) {
        positions[count++] = position;
      }
      TruffleSafepoint.poll(location);
    }
    Arrays.sort(positions, 0, count);
    LoxSet result = empty();
    for (int i = 0; i < count; i++) {
      result.addKey(map.table(), positions[i], location);
      Safepoints.pollSometimes(location, i);
    }
    return result;
  }

  public LoxSet difference(LoxSet other, Node location) {
    return select(other, /* isInOther= */ false, location);
  }

  @TruffleBoundary
  private LoxSet select(LoxSet other, boolean isInOther, Node location) {
    LoxSet result = empty();
    PackedKeyTable ours = map.table();
    for (int at = ours.skipHoles(0); at < ours.end(); at = ours.skipHoles(at + 1)) {
      if ((other.findKey(ours, at) >= 0) == isInOther) {
        result.addKey(ours, at, location);
      }
      TruffleSafepoint.poll(location);
    }
    return result;
  }

  private int findKey(PackedKeyTable source, int at) {
    return map.findWords(source.firstAt(at), source.secondAt(at), source.objectAt(at));
  }

  private void addKey(PackedKeyTable source, int at, Node location) {
    map.makeRoom(
        source.firstAt(at),
        source.secondAt(at),
        source.objectAt(at),
        PackedKeyTable.UNSURE,
        /* forNumber= */ false,
        location);
  }

  // As a value.

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  protected void display(Display display) {
    display.elements(this, "Set([", iterator(), "])");
  }

  @Override
  public MapIterator iterator() {
    return map.iterator();
  }

  @Override
  int endPosition() {
    return map.table().end();
  }

  @Override
  @Nullable Object elementAt(int position) {
    return MapIterator.keyAt(map, position);
  }
}
