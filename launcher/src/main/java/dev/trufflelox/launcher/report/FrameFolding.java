package dev.trufflelox.launcher.report;

import java.util.ArrayList;
import java.util.List;

/** Shortens a long trace, by showing once each frame or cycle of frames that repeats. */
final class FrameFolding {
  private static final int MAX_LINES = 64;
  private static final int MAX_CYCLE = 24;
  private static final int MIN_REPEATS = 3;

  private FrameFolding() {}

  static List<String> fold(List<String> frames) {
    if (frames.size() <= MAX_LINES) {
      return new ArrayList<>(frames);
    }
    List<String> lines = new ArrayList<>();
    int next = 0;
    while (next < frames.size()) {
      if (lines.size() >= MAX_LINES && frames.size() - next > MIN_REPEATS) {
        lines.add("... " + (frames.size() - next - 1) + " more frames");
        next = frames.size() - 1;
      }
      Cycle cycle = longestCycle(frames, next);
      lines.addAll(frames.subList(next, next + cycle.length()));
      if (cycle.repeats() > 1) {
        lines.add(cycle.note());
      }
      next += cycle.frames();
    }
    return lines;
  }

  /** The cycle at {@code start} that covers the most frames, or else the one frame there. */
  private static Cycle longestCycle(List<String> frames, int start) {
    var best = new Cycle(1, 1);
    for (int length = 1; length <= MAX_CYCLE; length++) {
      int end = start + length;
      while (end < frames.size() && frames.get(end).equals(frames.get(end - length))) {
        end++;
      }
      var cycle = new Cycle(length, (end - start) / length);
      if (cycle.repeats() >= MIN_REPEATS && cycle.frames() > best.frames()) {
        best = cycle;
      }
    }
    return best;
  }

  private record Cycle(int length, int repeats) {
    int frames() {
      return length * repeats;
    }

    String note() {
      String subject = length == 1 ? "frame above repeats" : length + " frames above repeat";
      return "... the " + subject + " " + (repeats - 1) + " more times";
    }
  }
}
