package dev.trufflelox.launcher.io;

/** The colours of reports. */
public enum Style {
  BAD("1;31"),
  GOOD("1;32"),
  NOTE("36"),
  STRONG("1");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  /** Whether a stream should get colour: it is a terminal, and the user has not turned it off. */
  public static boolean isColorEnabled(boolean onTerminal) {
    String noColor = System.getenv("NO_COLOR");
    return onTerminal
        && (noColor == null || noColor.isEmpty())
        && !"dumb".equals(System.getenv("TERM"));
  }

  public String paint(String text, boolean color) {
    return color ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
