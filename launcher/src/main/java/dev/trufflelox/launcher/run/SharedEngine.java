package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.coverage.CoverageRecorder;
import dev.trufflelox.launcher.coverage.CoverageReport;
import dev.trufflelox.launcher.dap.DapRelay;
import dev.trufflelox.launcher.io.Streams;
import java.io.OutputStream;
import java.net.ServerSocket;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/**
 * An explicit engine for one or more contexts. It lets them share code and tools, and keeps what
 * the tools print out of the programs' output. Closing it reports coverage.
 */
public final class SharedEngine implements AutoCloseable {
  private final Settings settings;
  private final Streams streams;
  private final @Nullable DapRelay relay;
  private final Engine engine;

  public SharedEngine(Settings settings, Streams streams) {
    this.settings = settings;
    this.streams = streams;
    DebugPorts.requireFree("inspect", settings.options());
    ServerSocket editorPort = DebugPorts.listen("dap", settings.options());
    this.relay = editorPort == null ? null : new DapRelay(editorPort, streams.err());
    Engine.Builder builder =
        Engine.newBuilder(Contexts.LANGUAGE)
            .allowExperimentalOptions(true)
            .options(EngineDefaults.options())
            .option("lox.Debuggable", String.valueOf(settings.isDebugging()))
            .options(settings.options())
            .out(watched(settings.isDebugging() ? streams.err() : streams.out()))
            .err(watched(streams.err()));
    if (relay != null) {
      builder.option("dap", DapRelay.SERVER_ADDRESS);
    }
    if (settings.logsToStandardError()) {
      builder.logHandler(streams.log());
    }
    if (settings.reportsCoverage()) {
      builder.options(CoverageRecorder.OPTIONS);
    }
    this.engine = Contexts.buildOrReportBadOption(builder::build);
  }

  private OutputStream watched(OutputStream stream) {
    return relay == null ? stream : relay.watching(stream);
  }

  public Context.Builder newContext() {
    return Contexts.builder().engine(engine);
  }

  @Override
  public void close() {
    CoverageReport report = settings.reportsCoverage() ? CoverageRecorder.finish(engine) : null;
    engine.close();
    if (relay != null) {
      relay.close();
    }
    if (report != null) {
      streams.out().print(report.summary());
      if (settings.lcov() != null) {
        report.writeLcov(settings.lcov());
      }
    }
  }
}
