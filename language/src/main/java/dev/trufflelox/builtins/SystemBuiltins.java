package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.time.Instant;
import java.util.List;

/** Time, input, output and leaving. All of it goes through the context, as the embedder set it. */
final class SystemBuiltins {
  static final List<Builtin> ALL =
      List.of(
          Builtin.global("clock()", "The seconds since 1970, with a fraction.", ClockNode::new),
          Builtin.global("args()", "A new list of the program's arguments.", ArgsNode::new),
          Builtin.global(
              "exit(code)", "Ends the program with a code from 0 to 255.", ExitNode::new),
          Builtin.global("write(v)", "Prints v with no newline.", WriteNode::new),
          Builtin.global("print_error(v)", "Prints v to standard error.", PrintErrorNode::new),
          Builtin.global("readLine()", "The next line of input, or nil.", ReadLineNode::new),
          Builtin.global("getc()", "The next code point of input, or -1.", GetcNode::new),
          Builtin.global("readFile(path)", "The text of a file.", ReadFileNode::new),
          Builtin.global(
              "writeFile(path, text)",
              "Replaces a file's text, wholly or not at all.",
              WriteFileNode::new));

  private SystemBuiltins() {}

  private static final class ClockNode extends BuiltinNode.Nullary {
    @Override
    @TruffleBoundary
    protected Object execute() {
      Instant now = Instant.now();
      return now.getEpochSecond() + now.getNano() / 1e9;
    }
  }

  private static final class ArgsNode extends BuiltinNode.Nullary {
    @Override
    @TruffleBoundary
    protected Object execute() {
      LoxList arguments = new LoxList();
      for (String argument : context().env().getApplicationArguments()) {
        arguments.addObject(LoxString.of(argument), this);
      }
      return arguments;
    }
  }

  private static final class ExitNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object code) {
      throw context().exit(this, asInteger(code, 0, 255));
    }
  }

  private static final class WriteNode extends BuiltinNode.Unary {
    @Override
    @TruffleBoundary
    protected Object execute(Object value) {
      context().console().write(Display.asString(value, this), /* endsLine= */ false, this);
      return Nil.NIL;
    }
  }

  private static final class PrintErrorNode extends BuiltinNode.Unary {
    @Override
    @TruffleBoundary
    protected Object execute(Object value) {
      context().console().writeError(Display.asString(value, this), /* endsLine= */ true, this);
      return Nil.NIL;
    }
  }

  private static final class ReadLineNode extends BuiltinNode.Nullary {
    @Override
    protected Object execute() {
      return context().console().readLine(this);
    }
  }

  private static final class GetcNode extends BuiltinNode.Nullary {
    @Override
    protected Object execute() {
      return (double) context().console().readCodePoint(this);
    }
  }

  private static final class ReadFileNode extends BuiltinNode.Unary {
    @Override
    @TruffleBoundary
    protected Object execute(Object path) {
      String name = asString(path).text();
      try {
        return context().files().read(name, this);
      } catch (IOException
          | SecurityException
          | InvalidPathException
          | UnsupportedOperationException e) {
        throw TextFiles.error(this, "read", name, e);
      }
    }
  }

  private static final class WriteFileNode extends BuiltinNode.Binary {
    @Override
    @TruffleBoundary
    protected Object execute(Object path, Object text) {
      String name = asString(path).text();
      try {
        context().files().write(name, asString(text), this);
        return Nil.NIL;
      } catch (IOException
          | SecurityException
          | InvalidPathException
          | UnsupportedOperationException e) {
        throw TextFiles.error(this, "write", name, e);
      }
    }
  }
}
