package dev.trufflelox.benchmarks.embedding;

import java.io.IOException;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A service that runs one pricing rule on a shared engine, in Lox or in JavaScript. */
@State(Scope.Thread)
public class RuleBenchmark {
  /** The orders repeat after this many. */
  static final int ORDERS = 1020;

  private static final String[] COUNTRIES = {"DE", "FR", "NL", "CH", "US"};
  private static final String[] TIERS = {"none", "silver", "gold"};

  @Param({"lox", "js"})
  public String language;

  private Engine engine;
  private Source rule;
  private Context warmContext;
  private Value warmRule;
  private Value add;
  private int order;

  @Setup
  public void open() throws IOException {
    engine = Engine.create(language);
    rule =
        Source.newBuilder(language, RuleBenchmark.class.getResource("pricing." + language)).build();
    warmContext = newContext();
    warmRule = warmContext.eval(rule);
    add =
        warmContext.eval(
            language, language.equals("lox") ? "fun (a, b) { return a + b; };" : "(a, b) => a + b");
  }

  @TearDown
  public void close() {
    warmContext.close();
    engine.close();
  }

  /** Opens a context, evaluates the rule, calls it once and closes the context. */
  @Benchmark
  public int freshContext() {
    try (Context context = newContext()) {
      return priceNextOrder(context.eval(rule));
    }
  }

  @Benchmark
  public int callRule() {
    return priceNextOrder(warmRule);
  }

  /** The cost of the call itself. */
  @Benchmark
  public int callAdd() {
    return add.execute(nextOrder(), 1).asInt();
  }

  private Context newContext() {
    return Context.newBuilder(language).engine(engine).build();
  }

  private int priceNextOrder(Value price) {
    int n = nextOrder();
    return price
        .execute(1 + n % 68, 199 + n, COUNTRIES[n % COUNTRIES.length], TIERS[n % TIERS.length])
        .asInt();
  }

  private int nextOrder() {
    order = (order + 1) % ORDERS;
    return order;
  }
}
