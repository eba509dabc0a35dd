/** Turns a resolved syntax tree into Truffle nodes. */
package dev.trufflelox.translate;
