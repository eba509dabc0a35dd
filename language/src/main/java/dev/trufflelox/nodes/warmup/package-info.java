/**
 * Steers the compiler, so that a program reaches full speed after few and small compilations. None
 * of this changes what a program does, and none of it is in compiled code.
 */
package dev.trufflelox.nodes.warmup;
