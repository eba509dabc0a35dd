package dev.trufflelox.nodes;

/** How many entries an inline cache holds before its site turns megamorphic, and uses a table. */
public final class CacheLimits {
  /** A comparison for each case is cheaper than a probe, and lets the compiler inline the call. */
  public static final int SHAPES = 16;

  /** Functions or classes at one call site. */
  public static final int CALLEES = 16;

  /** Modules at one site, as when a function takes one as a parameter. */
  public static final int MODULES = 4;

  /** The library is finite, so a site can remember all of it. */
  public static final int BUILTINS = 256;

  /** Java classes of values, such as the kinds of collection that one loop iterates over. */
  public static final int TYPES = 16;

  private CacheLimits() {}
}
