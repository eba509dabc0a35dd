/** JSON to and from Lox values. Jackson does the parsing. */
package dev.trufflelox.builtins.json;
