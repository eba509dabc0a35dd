/** Closures, builtins and the layout of a call's arguments. */
package dev.trufflelox.runtime.functions;
