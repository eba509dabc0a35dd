/**
 * The {@code lox} command. {@code cli} reads the command line, and hands over to {@code run},
 * {@code repl} or {@code suite}. {@code report} prints their errors.
 */
package dev.trufflelox.launcher;
