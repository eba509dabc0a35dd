package dev.trufflelox.embedding;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.Answers;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.IncomingCallNode;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.ToolObject;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.runtime.variables.Globals;
import dev.trufflelox.tables.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code getBindings} returns and a debugger shows: a file's globals. Its parent holds the
 * library's names, so that a debugger lists them apart.
 */
@ExportLibrary(InteropLibrary.class)
public final class GlobalScope extends ToolObject {
  private final Globals globals;
  private final boolean isLibrary;

  public GlobalScope(Globals globals) {
    this(globals, false);
  }

  private GlobalScope(Globals globals, boolean isLibrary) {
    this.globals = globals;
    this.isLibrary = isLibrary;
  }

  @ExportMessage(name = "isScope")
  @ExportMessage(name = "hasMembers")
  boolean isScope() {
    return true;
  }

  @ExportMessage
  boolean hasScopeParent() {
    return !isLibrary;
  }

  @ExportMessage
  Object getScopeParent() throws UnsupportedMessageException {
    return Answers.orUnsupported(isLibrary ? null : new GlobalScope(globals, true));
  }

  @ExportMessage
  Object getMembers(boolean includeInternal) {
    return ReadOnlyArray.ofNames(names());
  }

  /** This scope's names, then its parent's. */
  @TruffleBoundary
  public List<Symbol> names() {
    List<Symbol> names = globals.names();
    return names.subList(isLibrary ? globals.declaredNames().size() : 0, names.size());
  }

  @TruffleBoundary
  private @Nullable Object find(String name) {
    Global global = globals.find(Language.get(null).intern(name));
    return global == null ? null : global.get();
  }

  @ExportMessage(name = "isMemberReadable")
  @ExportMessage(name = "isMemberModifiable")
  boolean isDefined(String name) {
    return find(name) != null;
  }

  @ExportMessage
  boolean isMemberInsertable(String name) {
    return !isDefined(name);
  }

  @ExportMessage
  Object readMember(String name) throws UnknownIdentifierException {
    return FromLox.convert(Answers.orUnknown(find(name), name));
  }

  @ExportMessage
  void writeMember(String name, Object value, @Cached ToLoxNode toLox) {
    globals.cell(Language.get(null).intern(name)).define(toLox.execute(value));
  }

  @ExportMessage
  boolean isMemberInvocable(String name) {
    Object value = find(name);
    return value != null && Values.isCallable(value);
  }

  @ExportMessage
  Object invokeMember(String name, Object[] arguments, @Cached IncomingCallNode call)
      throws UnknownIdentifierException, UnsupportedMessageException, ArityException {
    return call.invoke(Nil.NIL, Answers.orUnknown(find(name), name), arguments);
  }

  @Override
  public String toString() {
    return isLibrary ? "library" : "global";
  }
}
