package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.builtins.json.JsonReader;
import dev.trufflelox.builtins.json.JsonWriter;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxString;

/** The module {@code lox:json}. */
final class JsonBuiltins {
  private static final int MAX_INDENT = 16;

  private JsonBuiltins() {}

  abstract static class ParseNode extends BuiltinNode.Binary {
    @Specialization
    final Object parse(LoxString text, Omitted bigAsText) {
      return parse(text, false);
    }

    @Specialization
    @TruffleBoundary
    final Object parse(LoxString text, boolean bigAsText) {
      return JsonReader.read(text, bigAsText, this);
    }
  }

  abstract static class StringifyNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    final LoxString stringify(Object value, Object indent) {
      return JsonWriter.write(value, isGiven(indent) ? integerIn(indent, 0, MAX_INDENT) : 0, this);
    }
  }
}
