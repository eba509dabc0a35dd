/** Both directions of interop: how Lox values look from outside, and foreign values inside Lox. */
package dev.trufflelox.interop;
