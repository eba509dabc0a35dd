/**
 * From bytes to a syntax tree: {@link dev.trufflelox.syntax.SourceText} decodes, {@link
 * dev.trufflelox.syntax.Scanner} makes tokens, and {@link dev.trufflelox.syntax.Parser} the tree.
 *
 * <p>The nodes are records, but key a map of them by identity: a record's {@code equals} and {@code
 * hashCode} walk its whole subtree.
 */
package dev.trufflelox.syntax;
