/** Making functions and classes, and calling them. */
package dev.trufflelox.nodes.call;
