package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.errors.ErrorInstances;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.catalogue.SystemFunction;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.time.Instant;

/** Time, input, output and the host. All of it goes through the context, as the embedder set it. */
final class SystemBuiltins {
  private SystemBuiltins() {}

  static BuiltinNode createNode(SystemFunction function) {
    return switch (function) {
      case CLOCK -> SystemBuiltinsFactory.ClockNodeGen.create();
      case ARGS -> SystemBuiltinsFactory.ArgsNodeGen.create();
      case EXIT -> SystemBuiltinsFactory.ExitNodeGen.create();
      case WRITE -> SystemBuiltinsFactory.WriteNodeGen.create();
      case FLUSH -> SystemBuiltinsFactory.FlushNodeGen.create();
      case PRINT_ERROR -> SystemBuiltinsFactory.PrintErrorNodeGen.create();
      case READ_LINE -> SystemBuiltinsFactory.ReadLineNodeGen.create();
      case GETC -> SystemBuiltinsFactory.GetcNodeGen.create();
      case READ_FILE -> SystemBuiltinsFactory.ReadFileNodeGen.create();
      case WRITE_FILE -> SystemBuiltinsFactory.WriteFileNodeGen.create();
      case JAVA_TYPE -> SystemBuiltinsFactory.JavaTypeNodeGen.create();
    };
  }

  abstract static class ClockNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    static double clock() {
      Instant now = Instant.now();
      return now.getEpochSecond() + now.getNano() / 1e9;
    }
  }

  abstract static class ArgsNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    final LoxList args() {
      LoxList arguments = new LoxList();
      for (String argument : context().env().getApplicationArguments()) {
        arguments.addObject(LoxString.of(argument), this);
      }
      return arguments;
    }
  }

  abstract static class ExitNode extends BuiltinNode {
    @Specialization
    final Nil exit(Object code) {
      throw context().exit(this, isGiven(code) ? integerIn(code, 0, 255) : 0);
    }
  }

  abstract static class WriteNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    final Nil write(Object value) {
      context().console().write(Display.asString(value, this), /* endsLine= */ false, this);
      return Nil.NIL;
    }
  }

  abstract static class FlushNode extends BuiltinNode {
    @Specialization
    final Nil flush() {
      context().console().flush(this);
      return Nil.NIL;
    }
  }

  abstract static class PrintErrorNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    final Nil printError(Object value) {
      context().console().writeError(Display.asString(value, this), /* endsLine= */ true, this);
      return Nil.NIL;
    }
  }

  abstract static class ReadLineNode extends BuiltinNode {
    @Specialization
    final Object readLine() {
      return context().console().readLine(this);
    }
  }

  abstract static class GetcNode extends BuiltinNode {
    @Specialization
    final double getc() {
      return context().console().readCodePoint(this);
    }
  }

  abstract static class ReadFileNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final LoxString readFile(LoxString path) {
      try {
        return context().files().read(path.text(), this);
      } catch (IOException
          | SecurityException
          | InvalidPathException
          | UnsupportedOperationException e) {
        throw TextFiles.error(this, "read", path.text(), e);
      }
    }
  }

  abstract static class WriteFileNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final Nil writeFile(LoxString path, LoxString text) {
      try {
        context().files().write(path.text(), text, this);
        return Nil.NIL;
      } catch (IOException
          | SecurityException
          | InvalidPathException
          | UnsupportedOperationException e) {
        throw TextFiles.error(this, "write", path.text(), e);
      }
    }
  }

  abstract static class JavaTypeNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object javaType(LoxString name) {
      try {
        return context().env().lookupHostSymbol(name.text());
      } catch (AbstractTruffleException e) {
        if (!ErrorInstances.isCatchable(e)) {
          throw e;
        }
        throw Errors.error(this, "Can't use Java class '" + name + "': " + e.getMessage());
      }
    }
  }
}
