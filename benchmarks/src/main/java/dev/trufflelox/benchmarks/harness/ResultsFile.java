package dev.trufflelox.benchmarks.harness;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** Samples as CSV, a row to a run. */
final class ResultsFile {
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT;
  private static final String HEADER = "program,runner,seconds,warm_seconds,peak_kb,output";

  private ResultsFile() {}

  static void append(Path file, Sample sample) throws IOException {
    String row =
        FORMAT.format(
            sample.program(),
            sample.runner(),
            sample.seconds(),
            sample.warmRoundSeconds(),
            sample.peakKilobytes(),
            sample.output());
    boolean hasHeader = Files.exists(file) && Files.size(file) > 0;
    Files.write(file, hasHeader ? List.of(row) : List.of(HEADER, row), CREATE, APPEND);
  }

  static List<Sample> read(Path file) throws IOException {
    try (Reader reader = Files.newBufferedReader(file)) {
      return FORMAT.builder().setHeader().get().parse(reader).stream()
          .map(ResultsFile::toSample)
          .toList();
    } catch (IllegalArgumentException e) {
      throw new IOException(file + " is not a results file: " + e.getMessage(), e);
    }
  }

  private static Sample toSample(CSVRecord row) {
    return new Sample(
        row.get("program"),
        row.get("runner"),
        Double.parseDouble(row.get("seconds")),
        Double.parseDouble(row.get("warm_seconds")),
        Long.parseLong(row.get("peak_kb")),
        row.get("output"));
  }
}
