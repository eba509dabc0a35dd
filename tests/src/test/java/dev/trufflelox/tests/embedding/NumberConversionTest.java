package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A Lox number reaches Java as the same literal in Java source would, wherever it can. */
public class NumberConversionTest extends EmbeddedLox {
  public static final class Target {
    public String any(byte n) {
      return "byte " + n;
    }

    public String any(short n) {
      return "short " + n;
    }

    public String any(int n) {
      return "int " + n;
    }

    public String any(long n) {
      return "long " + n;
    }

    public String any(float n) {
      return "float " + n;
    }

    public String any(double n) {
      return "double " + n;
    }

    public String any(Object n) {
      return "object " + n;
    }

    public String object(Object n) {
      return n.getClass().getSimpleName() + " " + n;
    }

    public String value(Value n) {
      return n + " " + n.asDouble();
    }

    public String oneByte(byte n) {
      return "" + n;
    }

    public String oneInt(int n) {
      return "" + n;
    }

    public String oneLong(long n) {
      return "" + n;
    }

    public String oneFloat(float n) {
      return "" + n;
    }

    public String boxedDouble(Double n) {
      return "" + n;
    }

    public String mixed(double a, float b, Object c, float d) {
      return a + " " + b + " " + c + " " + d;
    }

    public String pair(float a, float b) {
      return "floats";
    }

    public String pair(float a, double b) {
      return "float and double " + b;
    }

    public String tagged(float a, double b, int tag) {
      return "float and double";
    }

    public String tagged(float a, float b, String tag) {
      return "floats";
    }

    public String many(byte tag, float... numbers) {
      return tag + " " + numbers.length + " " + numbers[numbers.length - 1];
    }

    public String triple(float a, float b, float c) {
      return "floats";
    }

    public String triple(float a, float b, double c) {
      return "two floats and double " + c;
    }

    public Float field = 0f;
    public Mixer mixer = new PublicMixer(0, 0, 0);
  }

  @FunctionalInterface
  public interface Mixer {
    String mix(float a, Object b, double c);
  }

  /** Its constructor's parameters are no guide to those of its function. */
  public static final class PublicMixer implements Mixer {
    public PublicMixer(float a, float b, float c) {}

    @Override
    public String mix(float a, Object b, double c) {
      return a + " " + b + " " + c;
    }
  }

  @BeforeEach
  void bindTarget() {
    bind("t", new Target());
    eval("var Math = javaType(\"java.lang.Math\");");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          t.any(1)                    | int 1
          t.any(1e10)                 | long 10000000000
          t.any(0.5)                  | double 0.5
          t.any(-0)                   | double -0.0
          t.any(1e20)                 | double 1.0E20
          t.object(1)                 | Integer 1
          t.object(1e10)              | Long 10000000000
          t.object(0.5)               | Double 0.5
          t.value(2)                  | 2 2.0
          t.value(0.5)                | 0.5 0.5
          t.oneByte(-128)             | -128
          t.oneLong(1)                | 1
          t.oneLong(pow(2, 60))       | 1152921504606846976
          t.oneFloat(0.5)             | 0.5
          t.oneFloat(0.1)             | 0.1
          t.oneFloat(16777217)        | 1.6777216E7
          t.boxedDouble(1)            | 1.0
          t.mixed(0.1, 0.2, 0.3, 0.4) | 0.1 0.2 0.3 0.4
          t.pair(0.1, 0.2)            | float and double 0.2
          t.tagged(0.1, 0.2, 1)       | float and double
          t.tagged(0.1, 0.2, "a")     | floats
          Math.round(1e10)            | 10000000000
          Math.ulp(0.5)               | 1.1102230246251565e-16
          Math.max(1, 0.5)            | 1
          """)
  void arguments(String call, String expected) {
    assertShows(expected, call);
  }

  @Test
  void anyNumberOfArgumentsIsRounded() {
    assertShows("1 40 0.1", "t.many(1" + ", 0.1".repeat(40) + ")");
  }

  @Test
  void onlyAFloatParameterIsRoundedHoweverTheMethodIsReached() {
    bind("lambda", (Mixer) (a, b, c) -> a + " " + b + " " + c);
    eval("var third = 1 / 3; var read = t.mixed; var indexed = t[\"mixed\"];");
    String exact = String.valueOf(1.0 / 3);
    String rounded = String.valueOf(1f / 3);

    for (String callee : List.of("t.mixed", "read", "indexed")) {
      assertShows(
          String.join(" ", exact, rounded, exact, rounded),
          callee + "(third, third, third, third)");
    }
    assertShows(String.join(" ", rounded, exact, exact), "lambda(third, third, third)");
  }

  @Test
  void aMethodFromTheHostRoundsForAFloatButNotForADouble() {
    bind("mixed", eval("t;").getMember("mixed"));

    assertShows(1.0 / 3 + " 0.1 a 0.2", "mixed(1 / 3, 0.1, \"a\", 0.2)");
  }

  @Test
  void aFunctionWithHiddenParametersRoundsNothingButItsFloats() {
    for (String name : List.of("mixed", "pair", "many")) {
      bind(name, eval("t;").getMember(name));
    }
    eval("var third = 1 / 3; var mixer = t.mixer;");
    String exact = String.valueOf(1.0 / 3);
    String rounded = String.valueOf(1f / 3);

    assertShows(
        String.join(" ", exact, rounded, exact, rounded), "mixed(third, third, third, third)");
    assertShows(String.join(" ", rounded, exact, exact), "t.mixer(third, third, third)");
    assertShows(String.join(" ", rounded, exact, exact), "mixer(third, third, third)");
    assertShows("float and double " + exact, "pair(third, third)");
    assertShows("1 40 0.1", "many(1" + ", 0.1".repeat(40) + ")");
  }

  @Test
  void hiddenOverloadsNeverRoundTooMuch() {
    bind("triple", eval("t;").getMember("triple"));

    assertShows("two floats and double 0.3", "t.triple(0.1, 0.2, 0.3)");
    eval(
        "var outcome; try { outcome = triple(0.1, 0.2, 0.3); } catch (e) { outcome = e.message; }");
    String outcome = eval("outcome;").asString();
    // Which of the two depends on the order in which reflection lists the overloads.
    assertTrue(
        outcome.equals("two floats and double 0.3") || outcome.startsWith("Wrong type of argument"),
        outcome);
  }

  @Test
  void aFloatFieldIsRounded() {
    eval("t.field = 0.1;");

    assertEquals(0.1f, eval("t.field;").asFloat());
  }

  @Test
  void aMethodReadAsAValueIsStillThatMethod() {
    List<Double> prices = new ArrayList<>(List.of(1.5));
    bind("prices", prices);

    eval("var add = prices.add; add(3); [4].map(prices.add);");

    assertEquals(List.of(1.5, 3.0, 4.0), prices);
    assertShows(
        "[true, false, 1, \"foreign\"]",
        "[add == prices.add, add == prices.get, [add: 1][prices.add], type(add)]");
    assertEquals(1.5, eval("prices.get;").execute(0).asDouble());
  }

  @Test
  void oneCallSiteChoosesAnOverloadForEachNumber() {
    assertShows(
        "double 0.5, int 1, long 4294967296, double 0.25, int 300, object x, int 2",
        "[0.5, 1, pow(2, 32), 0.25, 300, \"x\", 2].map(fun (n) { return t.any(n); }).join(\", \")");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "oneInt(1.5)",
        "oneInt(1e10)",
        "oneInt(1.00000001)",
        "oneInt(0/0)",
        "oneByte(128)",
        "oneLong(1e19)",
        "oneFloat(1e39)"
      })
  void nothingIsTruncated(String call) {
    assertTrue(failure("t." + call + ";").getMessage().startsWith("Wrong type of argument"));
  }

  @Test
  void aKeyFindsItsEntryWhateverItsBox() {
    Map<Long, String> sorted = new TreeMap<>(Map.of(1L, "one"));
    Map<Object, String> mixed = new HashMap<>(Map.of(1, "int", 2L, "long", 3.0, "double"));
    bind("sorted", sorted);
    bind("mixed", mixed);
    assertShows("[\"one\", nil, nil]", "[sorted[1], sorted[2], sorted[0.5]]");
    assertShows("intlongdouble", "mixed[1] + mixed[2] + mixed[3]");
    eval("sorted[1] = \"uno\"; sorted[2] = \"due\"; mixed[2] = \"new\";");
    assertEquals(Map.of(1L, "uno", 2L, "due"), sorted);
    assertEquals(Map.of(1, "int", 2L, "new", 3.0, "double"), mixed);
  }

  @Test
  void aCollectionsMethodsFindANumberWhateverItsBox() {
    bind("ids", new TreeSet<>(List.of(1L, 2L)));
    bind("names", new HashMap<>(Map.of(1L, "one")));
    bind("prices", Map.of("tea", 2.0));
    bind("mixed", List.of("a", 0.5, 3, 4L));
    assertShows("[true, false]", "[ids.contains(1), ids.contains(3)]");
    assertShows(
        "[\"one\", true, 0]", "[names.get(1), names.containsKey(1), names.getOrDefault(2, 0)]");
    assertShows("[true, false]", "[prices.containsValue(2), prices.containsValue(3)]");
    assertShows(
        "[2, 3, -1, 4]", "[mixed.indexOf(3), mixed.indexOf(4), mixed.indexOf(5), mixed.get(3)]");
  }

  @Test
  void aCollectionsMethodsStoreANumberInItsBox() {
    List<Double> prices = new ArrayList<>(List.of(1.5, 2.5));
    Set<Long> ids = new HashSet<>(List.of(1L, 2L));
    Map<Long, Double> totals = new HashMap<>(Map.of(1L, 0.5));
    bind("prices", prices);
    bind("ids", ids);
    bind("totals", totals);
    eval("prices.add(3); prices.add(0, 4); prices.set(1, 5); prices.remove(2);");
    eval("ids.add(1); ids.add(3); ids.remove(2); totals.put(1, 2); totals.putIfAbsent(2, 3);");
    assertEquals(List.of(4.0, 5.0, 3.0), prices);
    assertEquals(Set.of(1L, 3L), ids);
    assertEquals(Map.of(1L, 2.0, 2L, 3.0), totals);
  }

  @Test
  void anElementKeepsItsCollectionsBox() {
    List<Double> prices = new ArrayList<>(List.of(1.5));
    Map<String, Long> counts = new HashMap<>(Map.of("a", 1L));
    float[] weights = new float[1];
    bind("prices", prices);
    bind("counts", counts);
    bind("weights", weights);
    eval("prices[0] *= 2; counts[\"a\"] += 1; counts[\"b\"] = 7; weights[0] = 0.1;");
    assertEquals(List.of(3.0), prices);
    assertEquals(Map.of("a", 2L, "b", 7L), counts);
    assertArrayEquals(new float[] {0.1f}, weights);
  }
}
