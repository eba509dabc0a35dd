package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.ContextReference;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.errors.Exit;
import dev.trufflelox.runtime.values.HostStrings;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.variables.Globals;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a running program can change: its globals, modules, streams and depth of calls.
 * One thread uses it at a time.
 *
 * <p>Contexts may share nodes, so a node holds no context. It asks {@link #get} each time, which
 * reads a thread-local. If the engine has only one context, compiled code has it as a constant.
 */
public final class LoxContext {
  private static final ContextReference<LoxContext> CURRENT =
      ContextReference.create(LoxLanguage.class);

  private final Env env;
  private final Globals globals;
  private final Console console;
  private final Modules modules;
  private final ModuleStates contextStates = new ModuleStates();
  private final ModuleStates engineStates;
  private final CallDepth callDepth;
  private final StackReserve stackReserve = new StackReserve();
  private @Nullable HostStrings hostStrings;
  private @Nullable SplittableRandom random;
  private @Nullable Integer exitStatus;

  public LoxContext(Language language, Env env, int maxCallDepth, ModuleStates engineStates) {
    this.engineStates = engineStates;
    this.env = env;
    this.globals = new Globals(language);
    this.console = new Console(env);
    this.modules = new Modules(language, env);
    this.callDepth = new CallDepth(maxCallDepth);
  }

  public static LoxContext get(@Nullable Node node) {
    return CURRENT.get(node);
  }

  /** The error for a call that has run out of stack, or has passed {@code lox.MaxCallDepth}. */
  @TruffleBoundary
  public static LoxError stackOverflow(Node location) {
    LoxContext context = get(location);
    context.stackReserve.requireAfterOverflow(context.callDepth.depth());
    return Errors.stackOverflow(location);
  }

  public Env env() {
    return env;
  }

  /** Those of the main program. */
  public Globals globals() {
    return globals;
  }

  public Console console() {
    return console;
  }

  public ProgramFiles files() {
    return new ProgramFiles(env, console);
  }

  public Modules modules() {
    return modules;
  }

  public ModuleStates contextStates() {
    return contextStates;
  }

  /** Those that the engine's contexts share, which must be safe across threads. */
  public ModuleStates engineStates() {
    return engineStates;
  }

  public CallDepth callDepth() {
    return callDepth;
  }

  public StackReserve stackReserve() {
    return stackReserve;
  }

  @TruffleBoundary
  public HostStrings hostStrings() {
    if (hostStrings == null) {
      hostStrings = new HostStrings();
    }
    return hostStrings;
  }

  @TruffleBoundary
  public double nextRandom() {
    if (random == null) {
      random = new SplittableRandom();
    }
    return random.nextDouble();
  }

  @TruffleBoundary
  public void seedRandom(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Ends the program for good, while the embedder can still read its globals and close it. */
  @TruffleBoundary
  public Exit exit(Node location, int status) {
    exitStatus = status;
    return new Exit(location, status);
  }

  /** For every way in from the host. */
  public void checkNotExited(@Nullable Node location) {
    if (exitStatus != null) {
      CompilerDirectives.transferToInterpreter();
      throw new Exit(location, exitStatus);
    }
  }
}
