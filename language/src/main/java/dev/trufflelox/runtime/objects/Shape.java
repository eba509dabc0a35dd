package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Idempotent;
import com.oracle.truffle.api.profiles.ValueProfile;
import dev.trufflelox.runtime.values.Tables;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.SymbolTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The names of an instance's fields and where each is kept, which other VMs call a hidden class.
 * Instances that gained the same fields in the same order have the same shape. So a node that reads
 * {@code a.x} keeps an inline cache: the shape that it saw, and the location of {@code x} in it.
 * Compiled code is then one comparison of pointers and one load.
 *
 * <p>Shapes form a tree from an empty root, which a class shares with its subclasses. Adding a
 * field is a transition to a child. The tree is safe across threads, and bounded: an instance that
 * would outgrow it becomes a dictionary, with a hash table of its own.
 */
public final class Shape {
  public static final int ABSENT = SymbolTable.ABSENT;

  private static final int MAX_FIELDS = 128;
  private static final int MAX_TRANSITIONS = 64;
  private static final int MAX_SHAPES_IN_TREE = 2048;

  /** The shape of every instance that keeps its fields in a table of its own. */
  public static final Shape DICTIONARY = new Shape(new Tree(Tables.SWISS, 0), null, null);

  /** What the shapes under one root have in common. Its lock guards their transitions. */
  private static final class Tree {
    final Tables tables;
    final int inlineFields;
    int size;

    Tree(Tables tables, int inlineFields) {
      this.tables = tables;
      this.inlineFields = inlineFields;
    }
  }

  private final Tree tree;
  private final @Nullable Shape parent;
  private final @Nullable Symbol lastName;
  private final int fieldCount;

  /** A Bloom filter of the fields' names, which rules most other names out without a probe. */
  private final long nameBits;

  // Neither table is changed once it is published, so reading them takes no lock.
  private volatile @Nullable SymbolTable locations;
  private volatile @Nullable Map<Symbol, Shape> transitions;

  private Shape(Tree tree, @Nullable Shape parent, @Nullable Symbol lastName) {
    this.tree = tree;
    this.parent = parent;
    this.lastName = lastName;
    this.fieldCount = parent == null ? 0 : parent.fieldCount + 1;
    this.nameBits = parent == null || lastName == null ? 0 : parent.nameBits | bitOf(lastName);
  }

  private static long bitOf(Symbol name) {
    return 1L << name.hashCode();
  }

  /** Whether an instance of this shape could have the field. */
  public boolean mayHave(Symbol name) {
    return (nameBits & bitOf(name)) != 0 || this == DICTIONARY;
  }

  static Shape root(Tables tables, int inlineFields) {
    return new Shape(new Tree(tables, inlineFields), null, null);
  }

  @Idempotent
  public boolean isCacheable() {
    return this != DICTIONARY;
  }

  int inlineFields() {
    return tree.inlineFields;
  }

  /** Where a {@link LoxInstance} of this shape keeps the field, or {@link #ABSENT}. */
  @TruffleBoundary
  public int locationOf(Symbol name) {
    return probe(name, ValueProfile.getUncached());
  }

  /**
   * The same for a megamorphic site. Given a profile of the tables' class, the compiler inlines
   * their probe.
   */
  public int probe(Symbol name, ValueProfile tableClass) {
    if (!mayHave(name)) {
      return ABSENT;
    }
    SymbolTable table = locations;
    return tableClass.profile(table != null ? table : buildLocations()).indexOf(name);
  }

  @TruffleBoundary
  private SymbolTable buildLocations() {
    SymbolTable table = tree.tables.newSymbolTable();
    for (Shape shape = this; shape.lastName != null; shape = Objects.requireNonNull(shape.parent)) {
      table.add(shape.lastName, shape.lastLocation());
    }
    locations = table;
    return table;
  }

  int lastLocation() {
    int position = fieldCount - 1;
    return position < tree.inlineFields
        ? position
        : LoxInstance.FIRST_SPILLED + position - tree.inlineFields;
  }

  /** The shape after a write to the field: this one if it has the field, or else a child. */
  @TruffleBoundary
  public Shape afterWriting(Symbol name) {
    Shape child = existingChild(name);
    if (child != null) {
      return child;
    }
    return this == DICTIONARY || locationOf(name) != ABSENT ? this : addChild(name);
  }

  @Nullable Shape existingChild(Symbol name) {
    Map<Symbol, Shape> table = transitions;
    return table == null ? null : table.get(name);
  }

  private Shape addChild(Symbol name) {
    synchronized (tree) {
      Shape raced = existingChild(name);
      if (raced != null) {
        return raced;
      }
      Map<Symbol, Shape> table = tree.tables.newMap();
      if (transitions != null) {
        table.putAll(transitions);
      }
      if (fieldCount == MAX_FIELDS
          || table.size() == MAX_TRANSITIONS
          || tree.size == MAX_SHAPES_IN_TREE) {
        return DICTIONARY;
      }
      Shape child = new Shape(tree, this, name);
      table.put(name, child);
      tree.size++;
      transitions = table;
      return child;
    }
  }

  /** In the order in which they were added. */
  List<Symbol> names() {
    List<Symbol> names = new ArrayList<>(fieldCount);
    for (Shape shape = this; shape.lastName != null; shape = Objects.requireNonNull(shape.parent)) {
      names.add(shape.lastName);
    }
    Collections.reverse(names);
    return names;
  }
}
