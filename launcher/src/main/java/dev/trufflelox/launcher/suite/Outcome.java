package dev.trufflelox.launcher.suite;

/** The standard output, standard error and exit code of a program's run. */
public record Outcome(String out, String err, int exitCode) {}
