/** The command line: its options and its subcommands. */
package dev.trufflelox.launcher.cli;
