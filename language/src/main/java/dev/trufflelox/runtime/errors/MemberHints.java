package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Declaration;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What may have been meant by a name after a dot that the value lacks. */
final class MemberHints {
  private MemberHints() {}

  static @Nullable String forRead(Object receiver, Symbol name, Node location) {
    if (receiver instanceof LoxInstance instance) {
      return forInstance(instance, name);
    }
    if (receiver instanceof LoxClass loxClass) {
      return forClass(loxClass, name);
    }
    if (receiver == Nil.NIL) {
      return "The value before '." + name + "' is nil.";
    }
    if (Language.get(location).isStrict()) {
      return null;
    }
    if (receiver instanceof LoxMap map && map.get(LoxString.of(name.text()), location) != null) {
      return "A map's entries are no properties. Write map[\"" + name + "\"].";
    }
    String advice = forBuiltinValue(receiver, name.text());
    return advice == null
        ? null
        : "This " + Type.of(receiver) + " has no '" + name + "'. " + advice;
  }

  static @Nullable String forAssignment(Object receiver) {
    return switch (Type.of(receiver).name()) {
      case "map" -> "A map's entries are no fields. Write map[\"name\"] = value.";
      case "class" -> "A class has no fields. Keep the value in a variable beside it.";
      case "module" -> "Only a module's own code can assign to its variables.";
      default -> null;
    };
  }

  private static @Nullable String forInstance(LoxInstance instance, Symbol name) {
    LoxClass loxClass = instance.loxClass();
    if (Members.find(loxClass, name) != null) {
      return "'" + name + "' is static. Call it on the class: " + loxClass + "." + name + "(...).";
    }
    String initializer = CallHints.forMisnamedInitializer(loxClass);
    if (initializer != null) {
      return initializer;
    }
    String similar = similarMember(instance, name.text());
    if (similar != null) {
      return Suggestions.didYouMean(similar);
    }
    if (loxClass.layout().isError() && Set.of("name", "args", "msg").contains(name.text())) {
      return "An error has 'message' and 'line', and classOf(e) gives its class.";
    }
    if (loxClass.layout().assignsField(name)) {
      return "The class sets 'this."
          + name
          + "', but has not on this instance."
          + (loxClass.superclass() == null ? "" : " Does init call super.init(...)?");
    }
    return Language.get(null).isStrict() ? null : onAnyValue(name.text());
  }

  private static @Nullable String forClass(LoxClass loxClass, Symbol name) {
    if (loxClass.layout().declaration().instancesHave(name)) {
      return "'"
          + name
          + "' belongs to the instances of "
          + loxClass
          + ". Make one with "
          + loxClass
          + "(...).";
    }
    if (name.text().equals("new")) {
      return "Call the class itself: " + loxClass + "(...).";
    }
    return Suggestions.closest(name.text(), loxClass.layout().staticNames());
  }

  private static @Nullable String forBuiltinValue(Object receiver, String name) {
    String synonym = receiver instanceof LoxObject object ? synonymOn(object, name) : null;
    if (synonym != null) {
      return "Use " + signatureOf(receiver, synonym) + ".";
    }
    String idiom = Idioms.on(Type.of(receiver).name(), name);
    if (idiom != null) {
      return idiom;
    }
    String general = onAnyValue(name);
    if (general != null) {
      return general;
    }
    CatalogueEntry global = Catalogue.global(name);
    if (global != null && receiver instanceof Double) {
      return "Use the function " + global.declaration().signature() + ".";
    }
    if (!(receiver instanceof LoxObject object)) {
      return null;
    }
    Collection<Symbol> members = Members.names(object, true);
    String closest = Suggestions.closest(name, members);
    if (closest != null || members.isEmpty()) {
      return closest;
    }
    return "It has " + String.join(", ", members.stream().map(Symbol::text).toList()) + ".";
  }

  private static @Nullable String similarMember(LoxInstance instance, String name) {
    String closest = Suggestions.closestName(name, Members.names(instance, true));
    return closest != null ? closest : synonymOn(instance, name);
  }

  private static @Nullable String synonymOn(LoxObject receiver, String name) {
    for (String candidate : Idioms.synonymsOf(name)) {
      if (Members.find(receiver, Language.get(null).intern(candidate)) != null) {
        return candidate;
      }
    }
    return null;
  }

  private static String signatureOf(Object receiver, String member) {
    Object found = Members.find(receiver, Language.get(null).intern(member));
    Declaration builtin = found instanceof LoxCallable callable ? callable.declaration() : null;
    if (builtin == null) {
      return member;
    }
    return builtin.isProperty() ? member + ", with no parentheses" : builtin.signature();
  }

  private static @Nullable String onAnyValue(String name) {
    return switch (name) {
      case "toString", "to_s", "__str__" -> "str(v) gives any value's text.";
      case "equals" -> "Compare with ==.";
      case "constructor", "__class__", "getClass" -> "Use type(v), or classOf(o) for an instance.";
      default -> null;
    };
  }
}
