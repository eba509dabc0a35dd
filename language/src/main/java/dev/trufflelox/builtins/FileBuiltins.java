package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.ProgramFiles;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.io.Encodings;
import dev.trufflelox.runtime.io.Folders;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;

/** The module {@code lox:files}. */
final class FileBuiltins {
  private FileBuiltins() {}

  private interface Operation {
    Object on(ProgramFiles files, String path) throws IOException;
  }

  private interface Change {
    void to(ProgramFiles files, String path) throws IOException;
  }

  private static Object attempt(String verb, LoxString path, Node location, Operation operation) {
    try {
      return operation.on(LoxContext.get(location).files(), path.text());
    } catch (IOException
        | SecurityException
        | InvalidPathException
        | UnsupportedOperationException e) {
      throw TextFiles.errorWithRemedy(location, verb, path.text(), e);
    }
  }

  private static Object change(String verb, LoxString path, Node location, Change change) {
    return attempt(
        verb,
        path,
        location,
        (files, name) -> {
          change.to(files, name);
          return Nil.NIL;
        });
  }

  /** A guard for the optional argument. */
  static boolean isEncoding(Object argument) {
    return argument instanceof LoxString || argument == BuiltinNode.Omitted.ARGUMENT;
  }

  private static Charset charsetOf(Object encoding, Node location) {
    return encoding instanceof LoxString name
        ? Encodings.named(name.text(), location)
        : StandardCharsets.UTF_8;
  }

  @ImportStatic(FileBuiltins.class)
  abstract static class ReadNode extends BuiltinNode.Binary {
    @Specialization(guards = "isEncoding(encoding)")
    @TruffleBoundary
    final Object read(LoxString path, Object encoding) {
      Charset charset = charsetOf(encoding, this);
      return attempt("read", path, this, (files, name) -> files.readExactly(name, charset, this));
    }
  }

  @ImportStatic(FileBuiltins.class)
  abstract static class LinesNode extends BuiltinNode.Binary {
    @Specialization(guards = "isEncoding(encoding)")
    @TruffleBoundary
    final Object lines(LoxString path, Object encoding) {
      Charset charset = charsetOf(encoding, this);
      return attempt("read", path, this, (files, name) -> files.lines(name, charset, this));
    }
  }

  @ImportStatic(FileBuiltins.class)
  abstract static class WriteNode extends BuiltinNode.Ternary {
    @Specialization(guards = "isEncoding(encoding)")
    @TruffleBoundary
    final Object write(LoxString path, LoxString text, Object encoding) {
      Charset charset = charsetOf(encoding, this);
      return change("write", path, this, (files, name) -> files.write(name, text, charset, this));
    }
  }

  abstract static class AppendNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final Object append(LoxString path, LoxString text) {
      return change("append to", path, this, (files, name) -> files.append(name, text, this));
    }
  }

  abstract static class ExistsNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object exists(LoxString path) {
      return attempt(
          "look for", path, this, (files, name) -> !name.isEmpty() && files.at(name).exists());
    }
  }

  abstract static class IsFolderNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object isFolder(LoxString path) {
      return attempt(
          "look for", path, this, (files, name) -> !name.isEmpty() && files.at(name).isDirectory());
    }
  }

  abstract static class ListNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object list(LoxString path) {
      return attempt("list", path, this, (files, name) -> Folders.list(files.at(name)));
    }
  }

  abstract static class MakeFolderNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object makeFolder(LoxString path) {
      return change("make the folder", path, this, (files, name) -> Folders.make(files.at(name)));
    }
  }

  abstract static class RenameNode extends BuiltinNode.Binary {
    @Specialization
    @TruffleBoundary
    final Object rename(LoxString from, LoxString to) {
      return change(
          "rename '" + from + "' to",
          to,
          this,
          (files, name) -> Folders.rename(files.at(from.text()), files.at(name)));
    }
  }

  abstract static class RemoveNode extends BuiltinNode.Unary {
    @Specialization
    @TruffleBoundary
    final Object remove(LoxString path) {
      return change("remove", path, this, (files, name) -> files.at(name).delete());
    }
  }
}
