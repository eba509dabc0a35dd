package dev.trufflelox.launcher.suite;

/** What a run of a program left behind. */
public record Outcome(String out, String err, int exitCode) {}
