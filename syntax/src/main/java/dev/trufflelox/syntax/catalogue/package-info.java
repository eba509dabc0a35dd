/**
 * The catalogue of builtins: their names, parameters and descriptions, as plain data. Help and
 * completion read it, and the language binds a node to each entry.
 */
package dev.trufflelox.syntax.catalogue;
