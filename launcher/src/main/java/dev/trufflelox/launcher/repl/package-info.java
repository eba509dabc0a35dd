/** The interactive prompt. */
package dev.trufflelox.launcher.repl;
