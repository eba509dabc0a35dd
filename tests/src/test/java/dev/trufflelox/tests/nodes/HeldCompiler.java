package dev.trufflelox.tests.nodes;

import static java.util.Objects.requireNonNull;

import com.oracle.truffle.runtime.AbstractCompilationTask;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import com.oracle.truffle.runtime.OptimizedTruffleRuntime;
import com.oracle.truffle.runtime.OptimizedTruffleRuntimeListener;
import dev.trufflelox.nodes.warmup.CompilerQueue;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Holds each compilation up at its start, so that a program stays in the interpreter. */
final class HeldCompiler implements OptimizedTruffleRuntimeListener {
  private final Map<String, OptimizedCallTarget> queued = new ConcurrentHashMap<>();
  private final CompletableFuture<Boolean> seemedBusy = new CompletableFuture<>();
  private final CompletableFuture<Void> released = new CompletableFuture<>();

  HeldCompiler() {
    OptimizedTruffleRuntime.getRuntime().addListener(this);
  }

  @Override
  public void onCompilationQueued(OptimizedCallTarget target, int tier) {
    queued.put(target.toString(), target);
  }

  @Override
  public void onCompilationStarted(OptimizedCallTarget target, AbstractCompilationTask task) {
    seemedBusy.complete(CompilerQueue.isBusy());
    released.join();
  }

  /** What the warm-up would have seen when the first compilation started. */
  boolean seemedBusy() {
    return seemedBusy.orTimeout(1, TimeUnit.MINUTES).join();
  }

  /** The count by which the queue ranks a function or a loop. */
  int countOf(String name) {
    return requireNonNull(queued.get(name), queued::toString).getCallAndLoopCount();
  }

  void release() {
    OptimizedTruffleRuntime.getRuntime().removeListener(this);
    released.complete(null);
  }
}
