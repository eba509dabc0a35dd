/** How Lox's values and globals look from outside: the interop messages that they answer. */
package dev.trufflelox.interop.exports;
