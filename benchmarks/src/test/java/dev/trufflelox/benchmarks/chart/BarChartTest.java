package dev.trufflelox.benchmarks.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.StringReader;
import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class BarChartTest {
  private static final String BARS = "//*[local-name()='rect'][@x > 16]";

  private static String query(BarChart chart, String xpath) throws XPathExpressionException {
    var svg = new InputSource(new StringReader(chart.toSvg()));
    return XPathFactory.newInstance().newXPath().evaluate(xpath, svg);
  }

  @Test
  void textStaysText() throws XPathExpressionException {
    var chart = new BarChart("<a>&", List.of("<a>&"));
    chart.add("<a>&", 2);
    assertEquals("3", query(chart, "count(//*[local-name()='text'][. = '<a>&'])"));
  }

  @Test
  void barsAreInProportionAndOneEndsAtTheLine() throws XPathExpressionException {
    var chart = new BarChart("title", List.of("a", "b", "c"));
    chart.add("group", 1, Double.NaN, 4);
    assertEquals("2", query(chart, "count(" + BARS + ")"));
    assertEquals("4", query(chart, BARS + "[2]/@width div " + BARS + "[1]/@width"));
    assertEquals(
        query(chart, "//*[local-name()='line']/@x1"),
        query(chart, BARS + "[1]/@x + " + BARS + "[1]/@width"));
  }

  @Test
  void refusesAGroupOfTheWrongSize() {
    var chart = new BarChart("title", List.of("a", "b"));
    assertThrows(IllegalArgumentException.class, () -> chart.add("group", 1));
  }
}
