package dev.trufflelox.benchmarks.harness;

import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Lox file to run, or a generator that prints one. Its translations and its input are beside it,
 * under other extensions.
 */
record Program(Path file, List<String> arguments) {
  private static final String GENERATOR_SUFFIX = ".gen.lox";

  /** The files given, and the Lox files directly inside the folders given. */
  static List<Program> find(List<Path> paths, List<String> arguments) throws IOException {
    var files = new ArrayList<Path>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        files.addAll(loxFilesIn(path));
      } else if (Files.exists(path)) {
        files.add(path);
      } else {
        throw new NoSuchFileException(path.toString());
      }
    }
    return files.stream()
        .map(file -> new Program(file.toAbsolutePath().normalize(), arguments))
        .toList();
  }

  private static List<Path> loxFilesIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files = entries.filter(file -> file.toString().endsWith(".lox")).sorted().toList();
      if (files.isEmpty()) {
        throw new IOException("No .lox files in " + folder + ".");
      }
      return files;
    }
  }

  /** Includes the folder and the arguments, so that different work is never merged. */
  String name() {
    String folder = file.resolveSibling("").toFile().getName();
    String name = folder + "/" + stem();
    return (name + " " + String.join(" ", arguments)).strip();
  }

  Path sibling(String extension) {
    return file.resolveSibling(stem() + "." + extension);
  }

  boolean isGenerated() {
    return file.toString().endsWith(GENERATOR_SUFFIX);
  }

  private String stem() {
    String stem = MoreFiles.getNameWithoutExtension(file);
    return isGenerated() ? MoreFiles.getNameWithoutExtension(Path.of(stem)) : stem;
  }

  /** The {@code .stdin} file, or else what the {@code .stdin.sh} script prints, or else nothing. */
  File prepareInput(Path scratch) throws IOException, InterruptedException {
    if (Files.exists(sibling("stdin"))) {
      return sibling("stdin").toFile();
    }
    File input = Files.writeString(scratch, "").toFile();
    Path script = sibling("stdin.sh");
    if (Files.exists(script)) {
      var generator = new ProcessBuilder("sh", script.toString()).inheritIO().redirectOutput(input);
      generator.command().addAll(arguments);
      if (generator.start().waitFor() != 0) {
        throw new IOException(script + " failed.");
      }
    }
    return input;
  }
}
