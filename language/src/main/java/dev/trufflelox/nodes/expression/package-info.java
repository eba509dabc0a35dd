/** Literals and operators. */
package dev.trufflelox.nodes.expression;
