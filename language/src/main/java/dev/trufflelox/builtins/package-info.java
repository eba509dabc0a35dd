/** The library: global functions, and the members of lists, maps and strings. */
package dev.trufflelox.builtins;
