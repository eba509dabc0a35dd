/** Statements, and the expressions that branch. */
package dev.trufflelox.nodes.control;
