package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Locations;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.catalogue.Declaration;
import dev.trufflelox.tables.Symbol;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is behind a call that can't be made. */
final class CallHints {
  static final String NOT_CALLED = "Call the function, with (), to get its result.";

  private static final Pattern MEMBER_CALL = Pattern.compile("\\.\\s*(\\w+)\\s*\\(\\s*\\)\\z");
  private static final Pattern SELF_PARAMETER = Pattern.compile("[^(]*\\(\\s*self\\b");

  private CallHints() {}

  static @Nullable String forNotCallable(Object callee, Node location) {
    String code = Locations.codeAt(location);
    Matcher member = MEMBER_CALL.matcher(code);
    if (member.find() && callee != Nil.NIL) {
      String type = Type.withArticle(Type.of(callee).name());
      return "'" + member.group(1) + "' is " + type + ", not a method. Leave out the parentheses.";
    }
    int parenthesis = code.indexOf('(');
    String name = parenthesis < 0 ? "" : code.substring(0, parenthesis);
    Language language = Language.get(location);
    boolean isPlainCall = parenthesis >= 0 && !code.contains(")(");
    if (isPlainCall && language.library().global(language.intern(name)) != null) {
      return "A variable called '" + name + "' hides the builtin. Rename the variable.";
    }
    return callee instanceof LoxList || callee instanceof LoxMap
        ? "Index it with brackets: xs[i]."
        : null;
  }

  static @Nullable String forWrongCount(LoxCallable callee) {
    Declaration builtin = callee.declaration();
    if (builtin != null) {
      return builtin.signature() + ": " + builtin.description();
    }
    if (callee instanceof LoxClass loxClass) {
      String misnamed = forMisnamedInitializer(loxClass);
      return misnamed != null ? misnamed : loxClass + " has no method 'init' to take them.";
    }
    SourceSection declaration = callee.sourceLocation();
    return callee.isMethod()
            && declaration != null
            && SELF_PARAMETER.matcher(declaration.getCharacters()).lookingAt()
        ? "A method has no parameter 'self'. It says 'this'."
        : null;
  }

  static @Nullable String forMisnamedInitializer(LoxClass loxClass) {
    if (loxClass.layout().initializerIndex() != ClassLayout.ABSENT) {
      return null;
    }
    List<String> usual = List.of("constructor", "__init__", "initialize", loxClass.name());
    for (Symbol method : loxClass.layout().methodNames()) {
      if (usual.contains(method.text())) {
        return "Lox calls the initializer 'init', so '" + method + "' never ran.";
      }
    }
    return null;
  }
}
