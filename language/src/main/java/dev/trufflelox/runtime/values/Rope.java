package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import org.jspecify.annotations.Nullable;

/**
 * A rope: two strings that {@code +} has joined without copying them, so that building a text from
 * pieces takes linear time in any order. The pieces are the leaves of a tree of ropes. Reading the
 * text flattens it into one array, and frees the tree.
 */
final class Rope extends LongString {
  /** Up to this many bytes, a copy is about as quick as a rope, and smaller. */
  private static final int SMALL = 64;

  // Flattening once there are this many pieces, and they are this short on average, keeps the nodes
  // from outweighing the text, and still copies each byte only a constant number of times.
  private static final int FEW_PIECES = 16;
  private static final int SHORT_PIECE = 32;

  /** A text that has grown from a piece at least this long is likely to grow again. */
  private static final int GROWING = 128;

  /** Such a text gets spare room of its size divided by this. */
  private static final int ROOM_RATIO = 4;

  private static final int MAX_ROOM = 64 << 20;

  /** Reading a character goes down through at most this many ropes. */
  private static final int MAX_PATH = 7;

  /** The ropes this near the top may be the temporaries of one expression. */
  private static final int MAX_TEMPORARIES = 3;

  private LoxString left;
  private LoxString right;

  /** An upper bound on the number of leaves. */
  private int pieces;

  @Nullable FlatString flattened;

  private Rope(LoxString left, LoxString right) {
    super(left.length + right.length, left.byteLength + right.byteLength);
    this.left = left;
    this.right = right;
    this.pieces = piecesOf(left) + piecesOf(right);
  }

  private static int piecesOf(LoxString string) {
    return string instanceof Rope rope ? rope.pieces : 1;
  }

  /** For a result that is too long to be a short string. */
  @TruffleBoundary
  static LoxString join(LoxString left, LoxString right) {
    if (left.byteLength == 0 || right.byteLength == 0) {
      return left.byteLength == 0 ? right : left;
    }
    Rope rope = new Rope(left, right);
    if (rope.byteLength <= SMALL) {
      return FlatString.copyOf(rope, 0, 0);
    }
    boolean appendsInPlace =
        right.byteLength <= SMALL
            && left instanceof FlatString flat
            && flat.hasRoomAfter(right.byteLength);
    boolean isFragmented = rope.pieces > FEW_PIECES && rope.pieces > rope.byteLength / SHORT_PIECE;
    return appendsInPlace || isFragmented ? rope.flatten() : rope;
  }

  /**
   * Reads a character without flattening this rope, which may be a short-lived {@code s + x}: that
   * would copy {@code s}, or take the room that {@code s} needs to grow. Where the path is long it
   * flattens a rope further down, which is older and so more likely to be read again.
   *
   * <p>Each such read adds to the count of pieces, so that a rope which is read often is flattened
   * after all.
   */
  ShortString characterWithoutFlattening(int index) {
    if (++pieces > byteLength / SHORT_PIECE) {
      return flatten().characterAt(index);
    }
    LoxString piece = this;
    int at = index;
    Rope older = this;
    int indexInOlder = index;
    for (int depth = 0; piece instanceof Rope rope; depth++) {
      if (depth == MAX_TEMPORARIES) {
        older = rope;
        indexInOlder = at;
      } else if (depth == MAX_PATH) {
        return older.flatten().characterAt(indexInOlder);
      }
      boolean isLeft = at < rope.left.length;
      at -= isLeft ? 0 : rope.left.length;
      piece = isLeft ? rope.left : rope.right;
    }
    return piece.characterAt(at);
  }

  FlatString flatten() {
    if (flattened == null) {
      flattened = collect();
      left = flattened;
      right = ShortString.EMPTY;
      pieces = 1;
    }
    return flattened;
  }

  /**
   * Copies the other pieces around the main one if that has spare room. So a loop that appends and
   * reads in turn stays linear.
   */
  private FlatString collect() {
    LoxString piece = this;
    int before = 0;
    while (piece instanceof Rope rope) {
      boolean isLeft = rope.left.byteLength >= rope.right.byteLength;
      before += isLeft ? 0 : rope.left.byteLength;
      piece = isLeft ? rope.left : rope.right;
    }
    if (!(piece instanceof FlatString main)) {
      return FlatString.copyOf(this, 0, 0);
    }
    int after = byteLength - before - main.byteLength;
    if (main.hasRoomBefore(before) && main.hasRoomAfter(after)) {
      return main.growInto(this, before);
    }
    boolean isGrowing = main.byteLength >= Math.max(GROWING, byteLength / 2);
    int room = isGrowing ? Math.min(byteLength / ROOM_RATIO, MAX_ROOM) : 0;
    return FlatString.copyOf(
        this,
        before > 0 || main.hasRoomBefore(1) ? room : 0,
        after > 0 || main.hasRoomAfter(1) ? room : 0);
  }

  /**
   * Recurses into the shorter half only, since a rope from a loop has a level for each iteration.
   */
  @Override
  public void copyTo(byte[] target, int offset) {
    LoxString rest = this;
    int at = offset;
    while (rest instanceof Rope rope) {
      int middle = at + rope.left.byteLength;
      if (rope.left.byteLength < rope.right.byteLength) {
        rope.left.copyTo(target, at);
        at = middle;
        rest = rope.right;
      } else {
        rope.right.copyTo(target, middle);
        rest = rope.left;
      }
    }
    rest.copyTo(target, at);
  }
}
