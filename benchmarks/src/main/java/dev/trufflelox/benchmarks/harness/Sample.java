package dev.trufflelox.benchmarks.harness;

/**
 * The figures of one run of one program.
 *
 * @param warmRoundSeconds NaN for a program that does not time its rounds
 * @param output the digest of its results
 */
record Sample(
    String program,
    String runner,
    double seconds,
    double warmRoundSeconds,
    long peakKilobytes,
    String output) {}
