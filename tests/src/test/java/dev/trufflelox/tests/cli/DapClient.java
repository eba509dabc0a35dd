package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/** Debugs the real command as an editor would, through Eclipse's client for the protocol. */
final class DapClient implements AutoCloseable {
  private final Socket socket;
  private final IDebugProtocolServer server;
  private final BlockingQueue<StoppedEventArguments> stops = new LinkedBlockingQueue<>();
  private final CompletableFuture<TerminatedEventArguments> end = new CompletableFuture<>();
  private final Queue<String> console = new ConcurrentLinkedQueue<>();
  private int thread;

  /** LSP4J calls these by reflection. */
  public final class Events implements IDebugProtocolClient {
    @Override
    public void stopped(StoppedEventArguments stop) {
      stops.add(stop);
    }

    @Override
    public void output(OutputEventArguments event) {
      console.add(event.getOutput());
    }

    @Override
    public void terminated(TerminatedEventArguments event) {
      end.complete(event);
    }
  }

  /** Also shows that the server listens on the loopback address. */
  DapClient(RunningCommand lox) throws IOException, InterruptedException {
    String port = lox.err.awaitMatch("/127\\.0\\.0\\.1:(\\d+)\\s").group(1);
    socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port));
    socket.setTcpNoDelay(true);
    var launcher =
        DSPLauncher.createClientLauncher(
            new Events(), socket.getInputStream(), socket.getOutputStream());
    var unused = launcher.startListening();
    server = launcher.getRemoteProxy();
    var initialize = new InitializeRequestArguments();
    initialize.setAdapterID("lox");
    initialize.setPathFormat("path");
    await(server.initialize(initialize));
    await(server.attach(Map.of()));
  }

  static SourceBreakpoint atLine(int line) {
    var breakpoint = new SourceBreakpoint();
    breakpoint.setLine(line);
    return breakpoint;
  }

  List<Breakpoint> breakAt(Path file, SourceBreakpoint... breakpoints) throws IOException {
    var source = new Source();
    source.setPath(file.toRealPath().toString());
    var request = new SetBreakpointsArguments();
    request.setSource(source);
    request.setBreakpoints(breakpoints);
    return List.of(await(server.setBreakpoints(request)).getBreakpoints());
  }

  void breakOnErrors(String filter) {
    var request = new SetExceptionBreakpointsArguments();
    request.setFilters(new String[] {filter});
    await(server.setExceptionBreakpoints(request));
  }

  /** Lets the program start, and waits until it stops. */
  void run() throws InterruptedException {
    await(server.configurationDone(new ConfigurationDoneArguments()));
    awaitStop();
  }

  void resume() throws InterruptedException {
    release();
    awaitStop();
  }

  private void release() {
    var request = new ContinueArguments();
    request.setThreadId(thread);
    await(server.continue_(request));
  }

  void stepIn() throws InterruptedException {
    var request = new StepInArguments();
    request.setThreadId(thread);
    await(server.stepIn(request));
    awaitStop();
  }

  void stepOut() throws InterruptedException {
    var request = new StepOutArguments();
    request.setThreadId(thread);
    await(server.stepOut(request));
    awaitStop();
  }

  void stepOver() throws InterruptedException {
    var request = new NextArguments();
    request.setThreadId(thread);
    await(server.next(request));
    awaitStop();
  }

  void awaitStop() throws InterruptedException {
    StoppedEventArguments stop = stops.poll(RunningCommand.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    assertNotNull(stop, "It did not stop.");
    thread = stop.getThreadId();
  }

  /** Runs to the end, and hangs up: only then does the server let the process end. */
  void finish() throws IOException {
    release();
    await(end);
    await(server.disconnect(new DisconnectArguments()));
    socket.shutdownOutput();
  }

  /** What the editor's console shows. */
  String console() {
    return String.join("", console);
  }

  /** Each frame as its name and line, innermost first. */
  List<String> stack() {
    return Stream.of(frames()).map(frame -> frame.getName() + ":" + frame.getLine()).toList();
  }

  private StackFrame[] frames() {
    var request = new StackTraceArguments();
    request.setThreadId(thread);
    return await(server.stackTrace(request)).getStackFrames();
  }

  List<Scope> scopes(int depth) {
    var request = new ScopesArguments();
    request.setFrameId(frames()[depth].getId());
    return List.of(await(server.scopes(request)).getScopes());
  }

  int locals(int depth) {
    return scopes(depth).get(0).getVariablesReference();
  }

  private Variable[] variables(int parent) {
    var request = new VariablesArguments();
    request.setVariablesReference(parent);
    return await(server.variables(request)).getVariables();
  }

  Map<String, String> values(int parent) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Variable variable : variables(parent)) {
      values.put(variable.getName(), variable.getValue());
    }
    return values;
  }

  /** The reference with which to list the parts of a variable. */
  int expand(int parent, String name) {
    return Stream.of(variables(parent))
        .filter(variable -> variable.getName().equals(name))
        .findFirst()
        .orElseThrow()
        .getVariablesReference();
  }

  void assign(int parent, String name, String value) {
    var request = new SetVariableArguments();
    request.setVariablesReference(parent);
    request.setName(name);
    request.setValue(value);
    await(server.setVariable(request));
  }

  String evaluate(String code, int depth) {
    var request = new EvaluateArguments();
    request.setExpression(code);
    request.setFrameId(frames()[depth].getId());
    return await(server.evaluate(request)).getResult();
  }

  /** The message of an evaluation that must fail. */
  String failureOf(String code) {
    return assertThrows(CompletionException.class, () -> evaluate(code, 0)).getCause().getMessage();
  }

  /** What the editor shows of the error that the program has stopped at. */
  String error() {
    var request = new ExceptionInfoArguments();
    request.setThreadId(thread);
    ExceptionInfoResponse info = await(server.exceptionInfo(request));
    return info.getExceptionId() + ": " + info.getDescription();
  }

  private static <T> T await(CompletableFuture<T> response) {
    return response.orTimeout(RunningCommand.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
