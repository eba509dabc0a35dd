package dev.trufflelox.nodes;

/** How a statement ends when it leaves an iteration of a loop. */
public enum Jump {
  BREAK,
  CONTINUE
}
