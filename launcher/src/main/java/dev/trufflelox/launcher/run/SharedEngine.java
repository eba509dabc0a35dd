package dev.trufflelox.launcher.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.coverage.CoverageReport;
import dev.trufflelox.launcher.io.Streams;
import java.io.ByteArrayOutputStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;

/**
 * An engine apart from its contexts. It lets them share code and tools, and keeps what the tools
 * print out of the programs' output. Closing it reports coverage.
 */
public final class SharedEngine implements AutoCloseable {
  private final Settings settings;
  private final Streams streams;
  private final ByteArrayOutputStream coverageJson = new ByteArrayOutputStream();
  private final Engine engine;

  public SharedEngine(Settings settings, Streams streams) {
    this.settings = settings;
    this.streams = streams;
    DebugPorts.requireFree(settings.options());
    Engine.Builder builder =
        Engine.newBuilder(Contexts.LANGUAGE)
            .allowExperimentalOptions(true)
            .options(EngineDefaults.options())
            .options(settings.options())
            .out(settings.isDebugging() ? streams.err() : streams.out())
            .err(streams.err());
    if (settings.logsToStandardError()) {
      builder.logHandler(streams.log());
    }
    if (settings.reportsCoverage()) {
      builder.option("coverage.Output", "json").option("coverage.Count", "true").out(coverageJson);
    }
    this.engine = Contexts.refusingBadOptions(builder::build);
  }

  public Context.Builder newContext() {
    return Contexts.builder().engine(engine);
  }

  @Override
  public void close() {
    engine.close();
    if (settings.reportsCoverage()) {
      var report = new CoverageReport(coverageJson.toString(UTF_8));
      streams.out().print(report.summary());
      if (settings.lcov() != null) {
        report.writeLcov(settings.lcov());
      }
    }
  }
}
