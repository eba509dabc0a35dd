package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import java.util.List;

/** Time, input, output and leaving. */
final class SystemBuiltins {
  static final List<Builtin> ALL =
      List.of(
          new Builtin(null, "clock()", "Seconds since 1970.", ClockNode::new),
          new Builtin(null, "getc()", "The next code point of input, or -1.", GetcNode::new),
          new Builtin(null, "chr(n)", "The string of one code point.", ChrNode::new),
          new Builtin(null, "exit(code)", "Ends the program.", ExitNode::new),
          new Builtin(null, "print_error(v)", "Prints to stderr.", PrintErrorNode::new));

  private SystemBuiltins() {}

  private static final class ClockNode extends BuiltinNode.Nullary {
    @Override
    @TruffleBoundary
    protected Object execute() {
      java.time.Instant now = java.time.Instant.now();
      return now.getEpochSecond() + now.getNano() / 1e9;
    }
  }

  private static final class GetcNode extends BuiltinNode.Nullary {
    @Override
    protected Object execute() {
      return (double) context().console().readCodePoint(this);
    }
  }

  private static final class ChrNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object code) {
      if (code instanceof Double number && Values.isIndex(number, Character.MAX_CODE_POINT + 1)) {
        return Characters.of(number.intValue());
      }
      throw Errors.wrongType(this, "chr() expects a code point.", code);
    }
  }

  private static final class ExitNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object code) {
      if (code instanceof Double number && Values.isIndex(number, 256)) {
        throw context().exit(this, number.intValue());
      }
      throw Errors.wrongType(this, "exit() expects an integer from 0 to 255.", code);
    }
  }

  private static final class PrintErrorNode extends BuiltinNode.Unary {
    @Override
    @TruffleBoundary
    protected Object execute(Object value) {
      context().console().writeError(Display.of(value, this) + "\n", this);
      return Nil.NIL;
    }
  }
}
