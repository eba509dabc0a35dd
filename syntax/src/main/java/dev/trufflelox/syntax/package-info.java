/**
 * Source text to tree. {@link dev.trufflelox.syntax.Parser} is the way in.
 *
 * <p>The tree is records, but a node's meaning depends on where it stands, so look nodes up by
 * identity. A record's {@code equals} and {@code hashCode} would also walk its whole subtree.
 */
package dev.trufflelox.syntax;
