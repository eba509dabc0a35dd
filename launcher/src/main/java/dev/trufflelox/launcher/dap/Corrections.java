package dev.trufflelox.launcher.dap;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes the few messages that Truffle's DAP server gets wrong. */
final class Corrections {
  /** An optional operator and a count that fits an int. It does not match {@code %0}. */
  private static final Pattern HIT_CONDITION =
      Pattern.compile("(?!%\\s*0+$)(?:(?<operator>[<>]=?|%)|={0,2})\\s*(?<count>\\d{1,9})");

  private Corrections() {}

  static void correctRequest(JsonObject request) {
    for (JsonElement element : listIn(request, "arguments", "breakpoints")) {
      if (element instanceof JsonObject breakpoint
          && breakpoint.get("hitCondition") instanceof JsonPrimitive condition) {
        breakpoint.addProperty("hitCondition", hitCondition(condition.getAsString().strip()));
      }
    }
  }

  /**
   * The server crashes the program on a count with no operator, and on {@code %0}. So add the
   * operator, and put a bad condition in quotes, which the server safely reports as invalid.
   */
  private static String hitCondition(String typed) {
    Matcher parts = HIT_CONDITION.matcher(typed);
    if (!parts.matches()) {
      return typed.isEmpty() ? typed : "'" + typed + "'";
    }
    return Objects.requireNonNullElse(parts.group("operator"), "=") + parts.group("count");
  }

  /**
   * The server ends every frame's scopes with the main program's globals, which a module can't see.
   * It lists the module's own globals just before them, under the name "Closure".
   */
  static void correctResponse(JsonObject response) {
    List<JsonElement> scopes = listIn(response, "body", "scopes");
    if (scopes.stream().anyMatch(scope -> isNamed(scope, "Closure"))) {
      scopes.removeIf(scope -> isNamed(scope, "Global"));
      for (JsonElement scope : scopes) {
        if (isNamed(scope, "Closure")) {
          scope.getAsJsonObject().addProperty("name", "Global");
        }
      }
    }
  }

  private static boolean isNamed(JsonElement scope, String name) {
    return scope.getAsJsonObject().get("name").getAsString().equals(name);
  }

  private static List<JsonElement> listIn(JsonObject message, String part, String name) {
    return message.get(part) instanceof JsonObject members
            && members.get(name) instanceof JsonArray list
        ? list.asList()
        : List.of();
  }
}
