package example.rules;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;

public class Hello {
  public static void main(String[] args) {
    try (Context context = Context.create("lox")) {
      Value total = context.eval("lox", "fun total(n) { return n < 10 ? 5 * n : 4 * n; } total;");
      System.out.println(total.execute(12).asInt()); // 48
    }
  }
}
