package dev.trufflelox.syntax.catalogue;

import static dev.trufflelox.syntax.catalogue.StandardModule.CSV;
import static dev.trufflelox.syntax.catalogue.StandardModule.FILES;
import static dev.trufflelox.syntax.catalogue.StandardModule.JSON;
import static dev.trufflelox.syntax.catalogue.StandardModule.REGEX;
import static dev.trufflelox.syntax.catalogue.StandardModule.SYSTEM;

/** The functions of the {@linkplain StandardModule standard modules}. */
public enum ModuleFunction implements ModuleEntry {
  JSON_PARSE(
      JSON,
      "parse(text: string, [bigAsText: boolean])",
      "The value of a JSON text. With bigAsText, an integer past 2^53 is read as a string."),
  JSON_STRINGIFY(
      JSON,
      "stringify(v, [indent])",
      "The JSON text of v: on one line, or with so many spaces for each level."),

  CSV_PARSE(CSV, "parse(text: string, [separator])", "The rows, each a list of strings."),
  CSV_RECORDS(
      CSV,
      "records(text: string, [separator])",
      "The rows below the header, each a map from a column's name to a string."),
  CSV_STRINGIFY(
      CSV, "stringify(rows: list, [options])", "The CSV text of a list of lists, tuples or maps."),

  COMPILE(
      REGEX,
      "compile(pattern: string, [flags: string])",
      "A regex. The flags are i (ignore case), m (^ and $ match at each line) and s (. matches a line end)."),

  READ(
      FILES,
      "read(path: string, [encoding: string])",
      "A file's text, exactly: line ends and a byte order mark stay."),
  LINES(
      FILES,
      "lines(path: string, [encoding: string])",
      "A file's lines, read as a loop asks for them, without line ends or a byte order mark."),
  WRITE(
      FILES,
      "write(path: string, text: string, [encoding: string])",
      "Makes or replaces a file. A failure leaves it as it was."),
  APPEND(
      FILES,
      "append(path: string, text: string)",
      "Adds UTF-8 text to the end of a file, which it makes if need be."),
  EXISTS(FILES, "exists(path: string)", "Whether there is such a file or folder."),
  IS_FOLDER(FILES, "isFolder(path: string)", "Whether there is such a folder."),
  LIST(FILES, "list(path: string)", "The names in a folder, sorted."),
  MAKE_FOLDER(
      FILES, "makeFolder(path: string)", "Makes a folder and those above it, unless they exist."),
  RENAME(
      FILES,
      "rename(from: string, to: string)",
      "Moves a file or a folder. It is an error if the new path exists."),
  REMOVE(FILES, "remove(path: string)", "Deletes a file, a link or an empty folder."),

  ENV(SYSTEM, "env(name: string)", "The value of an environment variable, or nil."),
  SLEEP(SYSTEM, "sleep(seconds: number)", "Flushes the output, and waits."),
  FORMAT_TIME(
      SYSTEM,
      "formatTime(seconds: number)",
      "Seconds since 1970, such as clock() gives, as ISO 8601 in UTC."),
  PARSE_TIME(
      SYSTEM,
      "parseTime(text: string)",
      "The seconds since 1970 of an ISO 8601 date or time, which is in UTC unless it has an offset.");

  private final StandardModule module;
  private final String signature;
  private final String description;

  ModuleFunction(StandardModule module, String signature, String description) {
    this.module = module;
    this.signature = signature;
    this.description = description;
  }

  public StandardModule module() {
    return module;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
