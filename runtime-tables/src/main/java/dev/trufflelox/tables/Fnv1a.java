package dev.trufflelox.tables;

/** The 32-bit FNV-1a hash. */
public final class Fnv1a {
  private Fnv1a() {}
}
