package dev.trufflelox.benchmarks.harness;

/** What is reported of a run. Less is better for each. */
enum Measure {
  WHOLE_PROCESS("whole process", "seconds", 3),
  WARM("once warm", "milliseconds a round", 1),
  PEAK_MEMORY("peak memory", "MB", 0);

  final String label;
  final String unit;
  final int decimals;

  Measure(String label, String unit, int decimals) {
    this.label = label;
    this.unit = unit;
    this.decimals = decimals;
  }

  double of(Sample sample) {
    return switch (this) {
      case WHOLE_PROCESS -> sample.seconds();
      case WARM -> sample.warmRoundSeconds() * 1000;
      case PEAK_MEMORY -> sample.peakKilobytes() / 1024.0;
    };
  }

  boolean isTime() {
    return this != PEAK_MEMORY;
  }
}
