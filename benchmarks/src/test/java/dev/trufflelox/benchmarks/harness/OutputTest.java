package dev.trufflelox.benchmarks.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.junit.jupiter.api.Test;

class OutputTest {
  private static Output parse(String text) {
    return Output.parse(text, line -> line.startsWith("took"));
  }

  @Test
  void theWarmTimeIsTheMeanOfTheLastQuarter() {
    String early = "round seconds:\n9\n".repeat(6);
    Output output = parse(early + "round seconds:\n1e-01\nround seconds:\n3.0E-1\n");
    assertEquals(0.2, output.warmRoundSeconds(), 1e-12);
    assertEquals(Double.NaN, parse("hi\n").warmRoundSeconds());
  }

  @Test
  void onlyResultsAreCompared() {
    String digest = parse("7\nround seconds:\n1\ntook 1\n").digest();
    assertEquals(digest, parse("7\nround seconds:\n2\ntook 2\n").digest());
    assertNotEquals(digest, parse("8\nround seconds:\n1\ntook 1\n").digest());
  }

  @Test
  void namesTheFirstDifference() {
    assertEquals("'c' instead of 'b'", parse("a\nc\n").differenceFrom(parse("a\nb\n")));
    assertEquals("nothing instead of 'b'", parse("a\n").differenceFrom(parse("a\nb\n")));
  }
}
