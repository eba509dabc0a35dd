package dev.trufflelox;

/** Maven fills this in from the POM, since an annotation can only take a constant. */
final class BuildInfo {
  static final String VERSION = "${project.version}";

  private BuildInfo() {}
}
