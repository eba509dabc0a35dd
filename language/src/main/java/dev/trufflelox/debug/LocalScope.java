package dev.trufflelox.debug;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.embedding.GlobalScope;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.values.Answers;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.ToolObject;
import dev.trufflelox.tables.OrderedSwissMap;
import dev.trufflelox.translate.FrameLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables in scope at a node: parameters, locals, captured variables and {@code this}.
 *
 * <p>Truffle knows one top scope for a language, which holds the main program's globals. So in a
 * module, the module's globals are this scope's parent. A scope also answers for its parent's
 * names.
 */
@ExportLibrary(InteropLibrary.class)
public final class LocalScope extends ToolObject {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private final RootNode root;
  private final Map<String, Variable> variables = new OrderedSwissMap<>();

  /** Null when a tool asks only for the names. */
  private final @Nullable FrameVariables values;

  private final @Nullable GlobalScope module;

  public LocalScope(Node node, @Nullable MaterializedFrame frame) {
    FrameLayout layout = FrameLayout.of(node);
    this.root = node.getRootNode();
    this.values = frame == null ? null : new FrameVariables(layout, frame);
    this.module =
        values == null || values.globals() == LoxContext.get(node).globals()
            ? null
            : new GlobalScope(values.globals());
    for (Variable variable : layout.variablesAt(node)) {
      if (variable.kind() != Variable.Kind.SUPER) {
        variables.put(variable.name(), variable);
      }
    }
  }

  @ExportMessage
  boolean isScope() {
    return true;
  }

  @ExportMessage
  boolean hasScopeParent() {
    return module != null;
  }

  @ExportMessage
  Object getScopeParent() throws UnsupportedMessageException {
    return Answers.orUnsupported(module);
  }

  @ExportMessage
  boolean hasSourceLocation() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  SourceSection getSourceLocation() {
    return root.getSourceSection();
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMembers(boolean includeInternal) {
    List<String> names = new ArrayList<>(variables.keySet());
    if (module != null) {
      module.names().forEach(name -> names.add(name.text()));
    }
    return new ReadOnlyArray(names.toArray());
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberReadable(String name) {
    return variables.containsKey(name) || isGlobal(name);
  }

  private boolean isGlobal(String name) {
    return module != null && INTEROP.isMemberReadable(module, name);
  }

  @ExportMessage
  @TruffleBoundary
  Object readMember(String name) throws UnknownIdentifierException, UnsupportedMessageException {
    Variable variable = variables.get(name);
    if (variable == null) {
      return INTEROP.readMember(ownerOfGlobal(name), name);
    }
    return values == null ? Nil.NIL : values.read(variable);
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberModifiable(String name) {
    Variable variable = variables.get(name);
    return variable == null ? isGlobal(name) : values != null && values.isWritable(variable);
  }

  @ExportMessage
  boolean isMemberInsertable(String name) {
    return false;
  }

  @ExportMessage
  @TruffleBoundary
  void writeMember(String name, Object value)
      throws UnknownIdentifierException, UnsupportedMessageException, UnsupportedTypeException {
    Variable variable = variables.get(name);
    if (variable == null) {
      INTEROP.writeMember(ownerOfGlobal(name), name, value);
      return;
    }
    if (values == null || !values.isWritable(variable)) {
      throw UnsupportedMessageException.create();
    }
    values.write(variable, ToLoxNode.getUncached().execute(value));
  }

  private GlobalScope ownerOfGlobal(String name) throws UnknownIdentifierException {
    if (module == null || !isGlobal(name)) {
      throw UnknownIdentifierException.create(name);
    }
    return module;
  }

  @Override
  public String toString() {
    return root.getName();
  }
}
