package dev.trufflelox.translate;

import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.control.BlockNode;
import dev.trufflelox.nodes.control.OutlinedNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a large function into pieces that are compiled apart, as {@link OutlinedNode}s. The
 * compiler's time grows faster than a function's size, and all other code would wait for it.
 *
 * <p>Size is measured in nodes, along the longest way through the code. Most arms of a large switch
 * never run, and a call to an outlined piece would cost more than the one that does.
 */
final class Outliner {
  private static final int MAX_BLOCK_SIZE = 2_000;
  private static final int PIECE_SIZE = 500;

  /** The size of what has been translated since the last {@link #startMeasuring}. */
  private int size;

  /** A statement with its size, and the number of frame slots that are in use after it. */
  record Measured(StatementNode node, int size, int usedSlots) {}

  void countNode() {
    size++;
  }

  /** Returns what to pass to {@link #stopMeasuring}. */
  int startMeasuring() {
    int before = size;
    size = 0;
    return before;
  }

  /**
   * Returns the size since the start, which no longer counts until it is passed to {@link #add}.
   */
  int stopMeasuring(int before) {
    int measured = size;
    size = before;
    return measured;
  }

  void add(int measured) {
    size += measured;
  }

  /** Each level of a nest of loops makes the compiler go over the code inside it again. */
  void addLoop(int measured) {
    size += measured + measured / 2;
  }

  /** The statements of a block, as they are if it is small, and else in outlined pieces. */
  List<StatementNode> arrange(List<Measured> block) {
    int total = 0;
    for (Measured statement : block) {
      total += statement.size;
    }
    List<StatementNode> nodes = new ArrayList<>();
    if (total <= MAX_BLOCK_SIZE) {
      for (Measured statement : block) {
        nodes.add(statement.node);
      }
      size += total;
      return nodes;
    }
    List<StatementNode> piece = new ArrayList<>();
    int pieceSize = 0;
    for (int i = 0; i < block.size(); i++) {
      Measured statement = block.get(i);
      piece.add(statement.node);
      pieceSize += statement.size;
      if (pieceSize >= PIECE_SIZE || i == block.size() - 1) {
        nodes.add(new OutlinedNode(new BlockNode(piece, 0, 0), statement.usedSlots));
        piece.clear();
        pieceSize = 0;
      }
    }
    size += nodes.size();
    return nodes;
  }
}
