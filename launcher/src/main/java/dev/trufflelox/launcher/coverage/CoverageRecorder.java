package dev.trufflelox.launcher.coverage;

import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.tools.coverage.CoverageTracker;
import java.util.Map;
import java.util.Objects;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Instrument;

/** Takes the counts from Truffle's coverage tool, and keeps it from printing its own report. */
public final class CoverageRecorder {
  /** For the engine. Of the tool's outputs, only LCOV is empty when there is nothing to report. */
  public static final Map<String, String> OPTIONS =
      Map.of("coverage.Count", "true", "coverage.Output", "lcov");

  private CoverageRecorder() {}

  /** Call it when the programs have ended, and before the engine is closed. */
  public static CoverageReport finish(Engine engine) {
    Instrument tool = Objects.requireNonNull(engine.getInstruments().get("coverage"));
    CoverageTracker tracker = tool.lookup(CoverageTracker.class);
    var report = new CoverageReport(tracker.getCoverage());
    // The tool prints what it holds as the engine closes. Only a new start empties it.
    tracker.end();
    SourceSectionFilter nothing = SourceSectionFilter.newBuilder().sourceIs(any -> false).build();
    tracker.start(new CoverageTracker.Config(nothing, /* count= */ false));
    return report;
  }
}
