package dev.trufflelox.syntax.catalogue;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The modules that {@code import "lox:name"} finds without reading a file. */
public enum StandardModule {
  JSON("lox:json", "Reads and writes JSON."),
  CSV("lox:csv", "Reads and writes CSV, as spreadsheets save it."),
  REGEX("lox:regex", "Regular expressions."),
  FILES("lox:files", "Files and folders."),
  SYSTEM("lox:system", "The environment, and time.");

  /** A path that starts with this names no file. */
  public static final String PREFIX = "lox:";

  private final String path;
  private final String description;

  StandardModule(String path, String description) {
    this.path = path;
    this.description = description;
  }

  public static @Nullable StandardModule at(String path) {
    for (StandardModule module : values()) {
      if (module.path.equals(path)) {
        return module;
      }
    }
    return null;
  }

  /** What an {@code import} calls it. */
  public String path() {
    return path;
  }

  public String description() {
    return description;
  }

  /** In the manual's order. */
  public List<ModuleFunction> functions() {
    List<ModuleFunction> functions = new ArrayList<>();
    for (ModuleFunction function : ModuleFunction.values()) {
      if (function.module() == this) {
        functions.add(function);
      }
    }
    return functions;
  }
}
