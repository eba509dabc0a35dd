package dev.trufflelox.tests.suite;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.runtime.EngineData;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import com.oracle.truffle.runtime.OptimizedTruffleRuntime;
import com.oracle.truffle.runtime.OptimizedTruffleRuntimeListener;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;

/**
 * Tells which functions of an engine ran in the interpreter. The polyglot API hides that, so this
 * asks Truffle's optimising runtime. The engine must have {@code engine.MultiTier} off.
 */
final class JitMonitor {
  /**
   * How a run left machine code, if it did.
   *
   * @param interpreted the functions that had a call start in the interpreter
   * @param deoptimized those that had a call start in machine code and end in the interpreter
   */
  record Run(List<OptimizedCallTarget> interpreted, Set<OptimizedCallTarget> deoptimized) {
    void compileWhatWasInterpreted() {
      Stream.concat(interpreted.stream(), deoptimized.stream())
          .forEach(target -> target.compile(/* lastTierCompilation= */ true));
    }
  }

  private final Supplier<Context.Builder> contexts;
  private final EngineData engine;

  /** The contexts must all have the same engine. */
  JitMonitor(Supplier<Context.Builder> contexts) {
    this.contexts = contexts;
    try (Context context = contexts.get().build()) {
      // A call target belongs to the engine that is entered when it is created.
      context.enter();
      engine = ((OptimizedCallTarget) RootNode.createConstantNode(0).getCallTarget()).engine;
      context.leave();
    }
  }

  /** Runs the case in a new context, and fails unless it passes. */
  Run run(LoxCase loxCase) throws InterruptedException, TimeoutException {
    // With one tier, only the interpreter counts calls.
    Map<OptimizedCallTarget, Integer> callsBefore = new HashMap<>();
    engine.getCallTargets().forEach(target -> callsBefore.put(target, target.getCallCount()));
    Set<OptimizedCallTarget> deoptimized = ConcurrentHashMap.newKeySet();
    var listener =
        new OptimizedTruffleRuntimeListener() {
          @Override
          public void onCompilationDeoptimized(OptimizedCallTarget target, Frame frame) {
            if (target.engine == engine) {
              deoptimized.add(target);
            }
          }
        };

    OptimizedTruffleRuntime.getRuntime().addListener(listener);
    try {
      loxCase.assertPassesIn(contexts);
    } finally {
      OptimizedTruffleRuntime.getRuntime().removeListener(listener);
    }

    List<OptimizedCallTarget> interpreted =
        engine.getCallTargets().stream()
            .filter(target -> target.getCallCount() > callsBefore.getOrDefault(target, 0))
            .toList();
    return new Run(interpreted, deoptimized);
  }
}
