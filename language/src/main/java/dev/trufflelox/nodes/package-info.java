/**
 * The base classes of the tree that Truffle interprets and compiles. The subpackages hold the
 * nodes, by family.
 */
package dev.trufflelox.nodes;
