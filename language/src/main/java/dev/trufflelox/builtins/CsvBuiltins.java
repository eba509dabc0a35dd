package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.builtins.csv.CsvOutput;
import dev.trufflelox.builtins.csv.CsvTable;
import dev.trufflelox.builtins.csv.CsvText;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The module {@code lox:csv}. */
final class CsvBuiltins {
  private static final LoxString SEPARATOR = LoxString.of("separator");
  private static final LoxString FORMULAS = LoxString.of("formulas");

  private CsvBuiltins() {}

  /** Null if the caller has left the choice to the module. */
  private static @Nullable Character separatorOf(@Nullable Object argument, BuiltinNode node) {
    if (argument == null || argument == Nil.NIL || argument == BuiltinNode.Omitted.ARGUMENT) {
      return null;
    }
    if (argument instanceof LoxString text && CsvText.canSeparate(text.text())) {
      return text.text().charAt(0);
    }
    throw node.expected("one character as the separator, such as \";\" or '\\t',", argument);
  }

  abstract static class ParseNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final LoxList parse(LoxString text, Object separator) {
      return new CsvTable(text, separatorOf(separator, this), this).rows();
    }
  }

  abstract static class RecordsNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final LoxList records(LoxString text, Object separator) {
      return new CsvTable(text, separatorOf(separator, this), this).records();
    }
  }

  abstract static class StringifyNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final LoxString stringify(LoxList rows, Object options) {
      Character separator = separatorOf(option(options, SEPARATOR), this);
      Object formulas = option(options, FORMULAS);
      if (formulas != null && !(formulas instanceof Boolean)) {
        throw expected("true or false for \"formulas\"", formulas);
      }
      return new CsvOutput(Objects.equals(formulas, true), this)
          .write(rows, separator == null ? ',' : separator);
    }

    private @Nullable Object option(Object options, LoxString name) {
      if (!isGiven(options) || options == Nil.NIL) {
        return null;
      }
      if (!(options instanceof LoxMap map)) {
        throw expected("a map of options", options);
      }
      for (LoxIterator keys = map.iterator(); keys.advance(); ) {
        Object key = keys.current();
        if (!Values.areEqual(key, SEPARATOR) && !Values.areEqual(key, FORMULAS)) {
          throw Errors.error(
              this,
              "Unknown option '"
                  + Display.of(key, this)
                  + "': the options are \"separator\" and \"formulas\".");
        }
      }
      return map.get(name, this);
    }
  }
}
