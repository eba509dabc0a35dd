package example.rules;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.ResourceLimits;
import org.graalvm.polyglot.Source;
/** Runs a user's rule for each request, in a context of its own and under a limit. */
public final class Service {
  private static final String RULE =
      """
      fun price(order) {
        var cents = 0;
        for (var i = 0; i < order.quantity(); i += 1) cents += i < 10 ? 500 : 400;
        return cents;
      }
      """;

  private static final ResourceLimits LIMITS =
      ResourceLimits.newBuilder().statementLimit(1_000_000, null).build();

  /** A script sees only what is exported. */
  public record Order(@HostAccess.Export int quantity) {}

  /** The rule as Java sees it. */
  @HostAccess.Implementable
  public interface Rule {
    int price(Order order);
  }

  private Service() {}

  public static void main(String[] args) {
    // One engine and one Source, so that the rule is parsed and compiled once.
    try (Engine engine = Engine.create("lox")) {
      Source rule = Source.newBuilder("lox", RULE, "rule.lox").buildLiteral();
      for (int quantity : new int[] {12, 200_000, 2_000_000_000}) {
        System.out.println(quantity + " items: " + answer(engine, rule, new Order(quantity)));
      }
    }
  }

  private static String answer(Engine engine, Source rule, Order order) {
    try (Context context = Context.newBuilder("lox").engine(engine).resourceLimits(LIMITS).build()) {
      context.eval(rule);
      return context.getBindings("lox").as(Rule.class).price(order) + " cents";
    } catch (PolyglotException e) {
      return e.isResourceExhausted() ? "the rule took too long" : e.getMessage();
    }
  }
}
