/** Regular expressions on TRegex, the Truffle language that compiles them to machine code. */
package dev.trufflelox.builtins.regex;
