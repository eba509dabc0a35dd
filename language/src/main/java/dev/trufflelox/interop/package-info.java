/** Converting values on their way into and out of Lox, and what else both subpackages use. */
package dev.trufflelox.interop;
