package dev.trufflelox.launcher.repl;

import dev.trufflelox.syntax.MethodKind;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that may follow a dot after a value. The polyglot API lists only its fields. Its
 * methods are in the catalogue of builtins, or in the declarations of its class and superclasses.
 */
record Members(Builtins builtins) {
  List<String> of(Value value) {
    if (value.isString()) {
      return ofStrings();
    }
    List<String> names = new ArrayList<>(value.getMemberKeys());
    Value type = value.getMetaObject();
    if (isClass(value)) {
      addMethods(value, /* areStatic= */ true, names);
    } else if (type != null && isClass(type)) {
      addMethods(type, /* areStatic= */ false, names);
    } else if (type != null) {
      names.addAll(builtins.memberNames(type.getMetaSimpleName()));
    }
    return names;
  }

  /** The member's value, or null if there is none or if it may be a getter, which must not run. */
  static @Nullable Value peek(Value owner, String name) {
    // An instance lists only its fields, but the set itself answers for any member.
    boolean isData =
        isClass(owner.getMetaObject())
            ? List.copyOf(owner.getMemberKeys()).contains(name)
            : owner.hasMember(name);
    return isData ? owner.getMember(name) : null;
  }

  private static boolean isClass(@Nullable Value value) {
    return value != null && value.canInstantiate();
  }

  List<String> ofStrings() {
    return builtins.memberNames("string");
  }

  private static void addMethods(Value loxClass, boolean areStatic, List<String> names) {
    SourceSection declaration = loxClass.getSourceLocation();
    String text = declaration == null ? "" : declaration.getCharacters().toString();
    for (Stmt statement : Parser.parse(text, ParseOptions.DEFAULT).statements()) {
      if (statement instanceof Stmt.ClassDeclaration parsed) {
        parsed.methods().stream()
            .filter(method -> (method.kind() == MethodKind.STATIC) == areStatic)
            .forEach(method -> names.add(method.name().text()));
      }
    }
    if (loxClass.hasMetaParents()) {
      addMethods(loxClass.getMetaParents().getArrayElement(0), areStatic, names);
    }
  }
}
