package dev.trufflelox.launcher.repl;

import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;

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
    if (type != null && type.canInstantiate()) {
      addMethods(type, names);
    } else if (type != null) {
      names.addAll(builtins.memberNames(type.getMetaSimpleName()));
    }
    return names;
  }

  List<String> ofStrings() {
    return builtins.memberNames("string");
  }

  private static void addMethods(Value loxClass, List<String> names) {
    SourceSection declaration = loxClass.getSourceLocation();
    String text = declaration == null ? "" : declaration.getCharacters().toString();
    for (Stmt statement : Parser.parse(text, ParseOptions.DEFAULT).statements()) {
      if (statement instanceof Stmt.ClassDeclaration parsed) {
        parsed.methods().forEach(method -> names.add(method.name().text()));
      }
    }
    if (loxClass.hasMetaParents()) {
      addMethods(loxClass.getMetaParents().getArrayElement(0), names);
    }
  }
}
