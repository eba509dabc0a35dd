/** The {@code lox} command. A run goes from cli to run, repl or suite, and its errors to report. */
package dev.trufflelox.launcher;
