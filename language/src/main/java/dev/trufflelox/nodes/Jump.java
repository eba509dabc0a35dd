package dev.trufflelox.nodes;

/** How a statement ends when it leaves the round of a loop. */
public enum Jump {
  BREAK,
  CONTINUE
}
