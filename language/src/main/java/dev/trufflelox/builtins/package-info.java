/**
 * The nodes that implement the catalogue of builtins, in one class for each of its groups. {@code
 * NumberBuiltins} is the simplest to start with.
 */
package dev.trufflelox.builtins;
