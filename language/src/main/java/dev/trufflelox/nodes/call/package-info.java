/** Calls of functions, methods and classes, with their inline caches. */
package dev.trufflelox.nodes.call;
