package dev.trufflelox.syntax.catalogue;

/** The global functions for time, input, output and the host. */
public enum SystemFunction implements CatalogueEntry {
  CLOCK("clock()", "The seconds since 1970, with a fraction."),
  ARGS("args()", "A new list of the program's arguments."),
  EXIT("exit([code: number])", "Ends the program with a code from 0 to 255, or with 0."),
  WRITE("write(v)", "Prints v with no newline."),
  FLUSH("flush()", "Sends on what has been printed so far."),
  PRINT_ERROR("print_error(v)", "Prints v to standard error."),
  READ_LINE("readLine()", "The next line of input, or nil."),
  GETC("getc()", "The next code point of input, or -1."),
  READ_FILE("readFile(path: string)", "The text of a file."),
  WRITE_FILE(
      "writeFile(path: string, text: string)", "Replaces a file's text, wholly or not at all."),
  JAVA_TYPE("javaType(name: string)", "The Java class of that name, if the embedder allows it.");

  private final String signature;
  private final String description;

  SystemFunction(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
