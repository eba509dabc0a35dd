package dev.trufflelox.launcher.coverage;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.tools.coverage.RootCoverage;
import com.oracle.truffle.tools.coverage.SourceCoverage;
import dev.trufflelox.launcher.coverage.FileCoverage.Item;
import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes the counts of Truffle's coverage tool as a summary, and as LCOV. */
public final class CoverageReport {
  private static final String ROW = "%-20s  %-20s  %-20s  %s";

  private final SortedMap<String, FileCoverage> files = new TreeMap<>();

  CoverageReport(SourceCoverage[] sources) {
    for (SourceCoverage coverage : sources) {
      Source source = coverage.getSource();
      String name = source.getPath() == null ? source.getName() : Text.shortPath(source.getPath());
      FileCoverage file = files.computeIfAbsent(Text.printable(name), unused -> new FileCoverage());
      for (RootCoverage root : coverage.getRoots()) {
        file.add(root);
      }
    }
  }

  public String summary() {
    List<String> rows = new ArrayList<>();
    rows.add(String.format(ROW, "Lines", "Statements", "Functions", "File"));
    files.forEach((name, file) -> rows.add(row(name, List.of(file))));
    if (files.size() > 1) {
      rows.add(row("(all files)", files.values()));
    }
    return String.join("\n", rows) + "\n";
  }

  private static String row(String name, Collection<FileCoverage> files) {
    return String.format(
        ROW,
        share(files, FileCoverage::lines),
        share(files, FileCoverage::statements),
        share(files, FileCoverage::functions),
        name);
  }

  /** Rounded down, so that 100% means all. */
  private static String share(
      Collection<FileCoverage> files, Function<FileCoverage, Collection<Item>> kind) {
    List<Item> items = files.stream().flatMap(kind.andThen(Collection::stream)).toList();
    long covered = FileCoverage.covered(items);
    return items.isEmpty()
        ? "   -"
        : String.format(
            Locale.ROOT, "%3d%% %d/%d", 100 * covered / items.size(), covered, items.size());
  }

  public void writeLcov(Path target) {
    List<String> lines = new ArrayList<>();
    files.forEach((name, file) -> addRecord(lines, name, file));
    try {
      Files.write(target, lines);
    } catch (IOException e) {
      throw CommandException.couldNot("write", target, e);
    }
  }

  private static void addRecord(List<String> lcov, String name, FileCoverage file) {
    lcov.add("SF:" + name);
    Map<String, Item> functions = byUniqueName(file.functions());
    functions.forEach((label, each) -> lcov.add("FN:" + each.line() + "," + label));
    functions.forEach((label, each) -> lcov.add("FNDA:" + each.count() + "," + label));
    lcov.add("FNF:" + file.functions().size());
    lcov.add("FNH:" + FileCoverage.covered(file.functions()));
    Collection<Item> lines = file.lines();
    lines.forEach(each -> lcov.add("DA:" + each.line() + "," + each.count()));
    lcov.add("LF:" + lines.size());
    lcov.add("LH:" + FileCoverage.covered(lines));
    lcov.add("end_of_record");
  }

  /**
   * LCOV tells functions apart by name alone, and many a method is called init. So a name gets its
   * line, and where that is not enough its column too.
   */
  private static Map<String, Item> byUniqueName(Collection<Item> functions) {
    Map<String, Item> named = new LinkedHashMap<>();
    for (Item function : functions) {
      String label = function.name() + "@" + function.line();
      named.put(named.containsKey(label) ? label + ":" + function.column() : label, function);
    }
    return named;
  }
}
