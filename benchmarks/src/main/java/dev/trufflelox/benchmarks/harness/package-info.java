/** Runs programs under Truffle Lox and its peers, side by side, and reports how they compare. */
@NullMarked
package dev.trufflelox.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
