package dev.trufflelox.benchmarks.chart;

import com.google.common.xml.XmlEscapers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An SVG chart of ratios: groups of horizontal bars, one for each series, with a line at 1x. */
public final class BarChart {
  private static final int MARGIN = 16;
  private static final int LINE_HEIGHT = 20;
  private static final int BAR_HEIGHT = 14;
  private static final int GROUP_GAP = 10;
  private static final int PLOT_WIDTH = 480;
  private static final int VALUE_WIDTH = 56;

  /** An estimate: the reader's font decides how wide text really is. */
  private static final int CHARACTER_WIDTH = 8;

  /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
  private static final List<String> COLORS =
      List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999999");

  /** The chart paints its own background, since a page's theme may differ from the system's. */
  private static final String STYLE =
      """
      <style>
      text { font: 12px system-ui, sans-serif; fill: #1f2328 }
      .title { font-size: 14px; font-weight: 600 }
      .page { fill: #ffffff }
      line { stroke: #808890; stroke-dasharray: 4 3 }
      @media (prefers-color-scheme: dark) { text { fill: #e6edf3 } .page { fill: #0d1117 } }
      </style>
      """;

  private record Group(String label, List<Double> ratios) {}

  private final String title;
  private final List<String> series;
  private final List<Group> groups = new ArrayList<>();

  public BarChart(String title, List<String> series) {
    this.title = title;
    this.series = List.copyOf(series);
  }

  /** Adds a group with one ratio for each series. NaN stands for a ratio that was not measured. */
  public void add(String label, double... ratios) {
    if (ratios.length != series.size()) {
      throw new IllegalArgumentException(
          "Expected " + series.size() + " ratios for " + label + " but got " + ratios.length + ".");
    }
    groups.add(new Group(label, Arrays.stream(ratios).boxed().toList()));
  }

  public String toSvg() {
    int left = 2 * MARGIN + widest(groups.stream().map(Group::label).toList());
    int top = MARGIN + LINE_HEIGHT * (1 + series.size()) + GROUP_GAP;
    int groupHeight = BAR_HEIGHT * series.size() + GROUP_GAP;
    int bottom = top + groupHeight * groups.size();
    int heading = Math.max(widest(List.of(title)), LINE_HEIGHT + widest(series));
    int width = Math.max(left + PLOT_WIDTH + VALUE_WIDTH, MARGIN + heading) + MARGIN;
    int height = bottom + LINE_HEIGHT + MARGIN / 2;
    double unit = PLOT_WIDTH / largestRatio();

    var svg = new StringBuilder();
    svg.append(
        "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%s' height='%s'"
            .formatted(width, height));
    svg.append(" viewBox='0 0 %s %s'>\n".formatted(width, height));
    svg.append("<title>%s</title>\n".formatted(escape(title))).append(STYLE);
    svg.append("<rect class='page' width='100%' height='100%' rx='6'/>\n");
    svg.append(text(MARGIN, MARGIN, " class='title'", title));
    for (int i = 0; i < series.size(); i++) {
      int y = MARGIN + LINE_HEIGHT * (1 + i);
      svg.append(bar(MARGIN, y, BAR_HEIGHT, i));
      svg.append(text(MARGIN + LINE_HEIGHT, y, "", series.get(i)));
    }
    for (int i = 0; i < groups.size(); i++) {
      drawGroup(svg, groups.get(i), left, top + groupHeight * i, unit);
    }
    int parity = left + (int) Math.round(unit);
    svg.append(
        "<line x1='%s' y1='%s' x2='%s' y2='%s'/>\n"
            .formatted(parity, top - GROUP_GAP / 2, parity, bottom));
    svg.append(text(parity, bottom, " text-anchor='middle'", "1x"));
    return svg.append("</svg>\n").toString();
  }

  private void drawGroup(StringBuilder svg, Group group, int left, int top, double unit) {
    int middle = top + BAR_HEIGHT * (series.size() - 1) / 2;
    svg.append(text(left - MARGIN / 2, middle, " text-anchor='end'", group.label()));
    for (int i = 0; i < series.size(); i++) {
      double ratio = group.ratios().get(i);
      if (Double.isFinite(ratio)) {
        int y = top + BAR_HEIGHT * i;
        int length = Math.max(1, (int) Math.round(ratio * unit));
        svg.append(bar(left, y, length, i));
        svg.append(text(left + length + 4, y, "", String.format(Locale.ROOT, "%.2fx", ratio)));
      }
    }
  }

  /** At least 1, so that the line is always in view. */
  private double largestRatio() {
    return groups.stream()
        .flatMap(group -> group.ratios().stream())
        .filter(Double::isFinite)
        .reduce(1.0, Math::max);
  }

  private static int widest(List<String> texts) {
    return CHARACTER_WIDTH * texts.stream().mapToInt(String::length).max().orElse(0);
  }

  private static String bar(int x, int y, int length, int seriesIndex) {
    return "<rect x='%s' y='%s' width='%s' height='%s' fill='%s'/>\n"
        .formatted(x, y, length, BAR_HEIGHT - 2, COLORS.get(seriesIndex % COLORS.size()));
  }

  private static String text(int x, int top, String attributes, String content) {
    int baseline = top + BAR_HEIGHT - 4;
    return "<text x='%s' y='%s'%s>%s</text>\n".formatted(x, baseline, attributes, escape(content));
  }

  private static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }
}
