package dev.trufflelox.runtime.collections;

import static dev.trufflelox.tables.PackedKeyTable.ABSENT;
import static dev.trufflelox.tables.PackedKeyTable.UNSURE;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnknownKeyException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Answers;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.FlatString;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.IncomingCallNode;
import dev.trufflelox.runtime.values.LongString;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tables.PackedKeyTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map in insertion order, where keys that are {@code ==} are the same key. A hash table gives
 * each {@link MapKeys key} a position, and the values lie in arrays by that position. An entry has
 * no object of its own, and numbers, short strings and short tuples are not boxed.
 *
 * <p>It shows how to split an operation for partial evaluation. The {@code probe} methods are the
 * fast path: they have no loop, look at one group of the table, and are compiled into their site.
 * When a probe is {@link PackedKeyTable#UNSURE}, or a key must be added, the site calls the slow
 * path, which is behind a {@code @TruffleBoundary}.
 */
@ExportLibrary(InteropLibrary.class)
public final class LoxMap extends LoxObject {
  public static final Type TYPE = Type.withProperties("map");

  public static final double[] NO_NUMBERS = {};
  public static final @Nullable Object[] NO_REFERENCES = {};

  private PackedKeyTable keys;

  /** The table's owner while other maps share it, and null once it is this map's own. */
  private @Nullable SharedKeys shared;

  // As in an instance, a value is a reference, or the number where there is none. Each array grows
  // only when a value of its kind needs it to, so most maps have just one.
  private double[] numbers;
  private @Nullable Object[] references;

  /** The position of the key that an iterator has just given, or {@link PackedKeyTable#ABSENT}. */
  private int iterated = ABSENT;

  /** False for the map inside a {@link LoxSet}, which has only keys. */
  private final boolean hasValues;

  /** Takes over the arrays, which have a value for each key. */
  public LoxMap(SharedKeys shared, double[] numbers, @Nullable Object[] references) {
    this.keys = shared.table;
    this.shared = shared;
    this.numbers = numbers;
    this.references = references;
    this.hasValues = true;
  }

  private LoxMap(PackedKeyTable keys, boolean hasValues) {
    this.keys = keys;
    this.numbers = NO_NUMBERS;
    this.references = NO_REFERENCES;
    this.hasValues = hasValues;
  }

  static LoxMap withoutValues() {
    return new LoxMap(new PackedKeyTable(), /* hasValues= */ false);
  }

  public int size() {
    return keys.size();
  }

  public @Nullable SharedKeys sharedKeys() {
    return shared;
  }

  PackedKeyTable table() {
    return keys;
  }

  // From a key to its position.

  /** Whether an iterator is at the key, as in {@code for (var k in m) print m[k];}. */
  public boolean isIterated(Object key) {
    if (iterated == ABSENT) {
      return false;
    }
    Object resident = keys.objectAt(iterated);
    if (resident != null) {
      return resident == key;
    }
    long first = keys.firstAt(iterated);
    long second = keys.secondAt(iterated);
    return key instanceof ShortString words
        ? first == words.firstWord() && second == words.secondWord()
        : key instanceof Double number
            && first == MapKeys.bitsOf(number)
            && second == MapKeys.NO_TEXT;
  }

  public int iteratedPosition() {
    return iterated;
  }

  void setIteratedPosition(int position) {
    iterated = position;
  }

  /** For any number but NaN. */
  public int probeNumber(double key) {
    return keys.findAtHome(MapKeys.bitsOf(key), MapKeys.NO_TEXT);
  }

  public int probeShort(ShortString key) {
    return keys.findAtHome(key.firstWord(), key.secondWord());
  }

  /** For any other string. It hits only if the stored key is the same object, as it mostly is. */
  public int probeLong(LoxString key) {
    LongString string = (LongString) key;
    int hash = string.contentHash();
    // A map keeps the flat form of a rope, which hashing has made.
    return probeHashed(hash, string.flatIfReady());
  }

  /** For any value of Lox's own that is equal only to itself. */
  public int probeIdentity(LoxObject key) {
    return probeHashed(System.identityHashCode(key), key);
  }

  /** For the words of a {@link PackedTuple}. */
  public int probePacked(long first, long second) {
    return keys.findAtHome(first, second);
  }

  /** Like {@link #probePacked}, but never unsure, so that the site needs no tuple. */
  public int findPacked(long first, long second) {
    int position = keys.findAtHome(first, second);
    if (CompilerDirectives.injectBranchProbability(
        CompilerDirectives.UNLIKELY_PROBABILITY, position == UNSURE)) {
      position = findWords(first, second, null);
    }
    // This changes nothing, but tells the compiler that it can drop the site's own slow path.
    return Math.max(position, ABSENT);
  }

  /** The position of some key with that hash, which the caller must compare with its own. */
  public int probeHash(int hash) {
    return keys.findAtHome(MapKeys.wordOfHash(hash), MapKeys.NO_TEXT);
  }

  /** The key at a position that {@link #probeHash} gave. */
  public @Nullable Object keyObject(int position) {
    return keys.objectAt(position);
  }

  private int probeHashed(int hash, @Nullable Object key) {
    int position = probeHash(hash);
    return position < 0 || keys.objectAt(position) == key ? position : UNSURE;
  }

  /** The position of any key, or {@link PackedKeyTable#ABSENT}. */
  @TruffleBoundary
  public int find(Object key, Node location) {
    return MapKeys.find(keys, key, standIn(key, location));
  }

  @TruffleBoundary
  int findWords(long first, long second, @Nullable Object object) {
    return keys.find(first, second, object, MapKeys.ARE_EQUAL);
  }

  private Object standIn(Object key, Node location) {
    Object standIn = MapKeys.standInUnlessNaN(key);
    if (standIn == null) {
      String verb = key instanceof LoxTuple ? "hold" : "be";
      throw new LoxError(
          location, (hasValues ? "Map key" : "Set element") + " can't " + verb + " NaN.");
    }
    return standIn;
  }

  // Values, by position.

  /** Null if the value is a number. */
  public @Nullable Object reference(int position) {
    return position < references.length ? references[position] : null;
  }

  public double number(int position) {
    return numbers[position];
  }

  Object value(int position) {
    Object reference = reference(position);
    return reference == null ? number(position) : reference;
  }

  /** Whether a probe has found a position that can take such a value. */
  public boolean hasRoom(int position, boolean forNumber) {
    return position >= 0 && position < (forNumber ? numbers.length : references.length);
  }

  public void setNumber(int position, double value) {
    numbers[position] = value;
    forgetReference(position);
  }

  public void setReference(int position, Object value) {
    // Knowing the array's class spares compiled code the check of the value's.
    CompilerDirectives.castExact(references, Object[].class)[position] = value;
  }

  private void forgetReference(int position) {
    if (position < references.length) {
      references[position] = null;
    }
  }

  // Whole operations.

  /** Null when the key is absent. */
  public @Nullable Object get(Object key, Node location) {
    int position = find(key, location);
    return position == ABSENT ? null : value(position);
  }

  @TruffleBoundary
  public void put(Object key, Object value, Node location) {
    if (value instanceof Double number) {
      setNumber(makeRoom(key, UNSURE, true, location), number);
    } else {
      setReference(makeRoom(key, UNSURE, false, location), value);
    }
  }

  /**
   * Adds the key if it is absent, and returns its position, where the caller must set a value of
   * the given kind. The key comes last, so that running out of memory leaves the map as it was.
   */
  @TruffleBoundary
  public int makeRoom(Object key, int probed, boolean forNumber, Node location) {
    if (shared != null) {
      SharedKeys successor = key instanceof LoxString name ? shared.with(name) : null;
      if (successor != null) {
        int position = keys.end();
        reserveValue(position, successor.table, forNumber);
        shared = successor;
        keys = successor.table;
        return position;
      }
    }
    // This runs as C1 code, where the general case spends most of its time on testing types.
    if (key instanceof ShortString words) {
      return makeRoom(words.firstWord(), words.secondWord(), null, probed, forNumber, location);
    } else if (key instanceof FlatString text) {
      long hash = MapKeys.wordOfHash(text.contentHash());
      return makeRoom(hash, MapKeys.NO_TEXT, text, probed, forNumber, location);
    } else if (key instanceof Double number && !number.isNaN()) {
      return makeRoom(MapKeys.bitsOf(number), MapKeys.NO_TEXT, null, probed, forNumber, location);
    } else if (key instanceof LoxTuple tuple) {
      PackedTuple packed = PackedTuple.of(tuple);
      if (packed != null) {
        return makeRoom(packed.first(), packed.second(), null, probed, forNumber, location);
      } else if (probed == ABSENT) {
        // The probe has found that it holds no NaN and nothing foreign, and has left its hash.
        long hash = MapKeys.wordOfHash(tuple.contentHash());
        return makeRoom(hash, MapKeys.NO_TEXT, tuple, probed, forNumber, location);
      }
    }
    Object standIn = standIn(key, location);
    long first = MapKeys.firstWord(standIn);
    long second = MapKeys.secondWord(standIn);
    return makeRoom(first, second, MapKeys.objectOf(key), probed, forNumber, location);
  }

  /** The same, for a key that is given as its {@linkplain MapKeys words and object}. */
  @TruffleBoundary
  public int makeRoom(
      long first,
      long second,
      @Nullable Object object,
      int probed,
      boolean forNumber,
      Node location) {
    int position = probed == UNSURE ? keys.find(first, second, object, MapKeys.ARE_EQUAL) : probed;
    if (position != ABSENT) {
      reserveValue(position, keys, forNumber);
      return position;
    }
    if (keys.size() == Limits.MAX_MAP_SIZE) {
      String message =
          hasValues
              ? "A map can't have more than %s keys."
              : "A set can't have more than %s elements.";
      throw new LoxError(location, message.formatted(keys.size()));
    }
    if (shared != null || keys.isFull()) {
      rebuild();
    }
    reserveValue(keys.end(), keys, forNumber);
    return keys.add(first, second, object);
  }

  private void reserveValue(int position, PackedKeyTable table, boolean forNumber) {
    if (hasValues && !hasRoom(position, forNumber)) {
      growValues(table, forNumber);
    }
  }

  private void growValues(PackedKeyTable table, boolean forNumber) {
    if (forNumber) {
      numbers = Arrays.copyOf(numbers, table.capacity());
    } else {
      references = Arrays.copyOf(references, table.capacity());
    }
  }

  /** Changes to a table of the map's own, with room and without holes. */
  private void rebuild() {
    PackedKeyTable next = keys.rebuilt();
    if (hasValues && keys.end() > keys.size()) {
      closeHoles(next.capacity());
    }
    keys = next;
    shared = null;
    iterated = ABSENT;
  }

  private void closeHoles(int capacity) {
    double[] keptNumbers = numbers.length == 0 ? NO_NUMBERS : new double[capacity];
    @Nullable Object[] keptReferences =
        references.length == 0 ? NO_REFERENCES : new Object[capacity];
    for (int to = 0, from = -1; to < keys.size(); to++) {
      from = keys.skipHoles(from + 1);
      if (reference(from) == null) {
        keptNumbers[to] = numbers[from];
      } else {
        keptReferences[to] = references[from];
      }
    }
    numbers = keptNumbers;
    references = keptReferences;
  }

  /** Returns the value, or null when the key was absent. */
  @TruffleBoundary
  public @Nullable Object remove(Object key, Node location) {
    if (shared != null && find(key, location) != ABSENT) {
      rebuild();
    }
    int position = MapKeys.remove(keys, key, standIn(key, location));
    if (position == ABSENT) {
      return null;
    }
    iterated = ABSENT;
    Object removed = hasValues ? value(position) : key;
    forgetReference(position);
    if (keys.isSparse()) {
      rebuild();
    }
    return removed;
  }

  @TruffleBoundary
  public void clear() {
    keys = keys.cleared();
    shared = null;
    iterated = ABSENT;
    numbers = NO_NUMBERS;
    references = NO_REFERENCES;
  }

  @TruffleBoundary
  public LoxMap copy() {
    LoxMap copy = new LoxMap(keys, hasValues);
    copy.shared = shared;
    copy.numbers = numbers.length == 0 ? NO_NUMBERS : numbers.clone();
    copy.references = references.length == 0 ? NO_REFERENCES : references.clone();
    if (shared == null) {
      copy.rebuild();
    }
    return copy;
  }

  // As a value.

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  protected void display(Display display) {
    if (size() == 0) {
      display.text("[:]");
    } else {
      display.entries(this, "[", iterator().withValues(), "]");
    }
  }

  @Override
  public MapIterator iterator() {
    return new MapIterator(this);
  }

  // Interop: a map is a hash. Iterating over it gives its keys, as in Lox.

  @ExportMessage(name = "hasHashEntries")
  @ExportMessage(name = "hasIterator")
  boolean isHash() {
    return true;
  }

  @ExportMessage
  long getHashSize() {
    return size();
  }

  @ExportMessage(name = "isHashEntryReadable")
  @ExportMessage(name = "isHashEntryModifiable")
  @ExportMessage(name = "isHashEntryRemovable")
  boolean hasEntry(Object key, @Cached @Shared ToLoxNode toLox) {
    return MapKeys.isValidIncoming(key) && find(toLox.execute(key), toLox) != ABSENT;
  }

  @ExportMessage
  boolean isHashEntryInsertable(Object key, @Cached @Shared ToLoxNode toLox) {
    return MapKeys.isValidIncoming(key) && !hasEntry(key, toLox);
  }

  @ExportMessage
  Object readHashValue(Object key, @Cached @Shared ToLoxNode toLox) throws UnknownKeyException {
    Object value = MapKeys.isValidIncoming(key) ? get(toLox.execute(key), toLox) : null;
    if (value == null) {
      throw UnknownKeyException.create(key);
    }
    return FromLox.convert(value);
  }

  @ExportMessage
  void writeHashEntry(Object key, Object value, @Cached @Shared ToLoxNode toLox) {
    put(toLox.execute(key), toLox.execute(value), toLox);
  }

  @ExportMessage
  void removeHashEntry(Object key, @Cached @Shared ToLoxNode toLox) throws UnknownKeyException {
    if (!MapKeys.isValidIncoming(key) || remove(toLox.execute(key), toLox) == null) {
      throw UnknownKeyException.create(key);
    }
  }

  @ExportMessage
  Object getHashEntriesIterator() {
    return new ExportedIterator(iterator().asEntries());
  }

  @ExportMessage(name = "getIterator")
  @ExportMessage(name = "getHashKeysIterator")
  Object getKeysIterator() {
    return new ExportedIterator(iterator());
  }

  // Interop: to a debugger, which alone asks for internal members, the entries are members too.

  @Override
  @ExportMessage
  @TruffleBoundary
  public Object getMembers(boolean includeInternal, @Bind Node node) {
    List<String> names = includeInternal ? MapEntryNames.of(this, node) : new ArrayList<>();
    Members.names(this, includeInternal).forEach(name -> names.add(name.text()));
    return new ReadOnlyArray(names.toArray());
  }

  @Override
  @ExportMessage
  public boolean isMemberReadable(String name, @Cached @Shared Members.FindNode find) {
    return isMemberModifiable(name, find) || super.isMemberReadable(name, find);
  }

  @Override
  @ExportMessage
  public Object readMember(
      String name, @Cached @Shared Members.FindNode find, @Cached @Shared IncomingCallNode call)
      throws UnsupportedMessageException, UnknownIdentifierException {
    Object key = MapEntryNames.keyOf(this, name, find);
    Object value = key == null ? null : get(key, find);
    return value == null ? super.readMember(name, find, call) : FromLox.convert(value);
  }

  @ExportMessage
  boolean isMemberModifiable(String name, @Bind Node node) {
    return MapEntryNames.keyOf(this, name, node) != null;
  }

  @ExportMessage
  boolean isMemberInsertable(String name) {
    return false;
  }

  @ExportMessage
  void writeMember(String name, Object value, @Cached @Shared ToLoxNode toLox)
      throws UnsupportedMessageException {
    put(Answers.orUnsupported(MapEntryNames.keyOf(this, name, toLox)), toLox.execute(value), toLox);
  }
}
