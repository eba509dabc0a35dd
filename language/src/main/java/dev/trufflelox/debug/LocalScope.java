package dev.trufflelox.debug;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.interop.ReadOnlyArray;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.interop.ToolObject;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.tables.OrderedSwissMap;
import dev.trufflelox.translate.FrameLayout;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables in scope at a node: parameters, locals, captured variables and {@code this}. */
@ExportLibrary(InteropLibrary.class)
public final class LocalScope extends ToolObject {
  private final RootNode root;
  private final Map<String, Variable> variables = new OrderedSwissMap<>();

  /** Null when a tool asks only for the names. */
  private final @Nullable FrameVariables values;

  public LocalScope(Node node, @Nullable MaterializedFrame frame) {
    FrameLayout layout = FrameLayout.of(node);
    this.root = node.getRootNode();
    this.values = frame == null ? null : new FrameVariables(layout, frame);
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
    return new ReadOnlyArray(variables.keySet().toArray());
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberReadable(String name) {
    return variables.containsKey(name);
  }

  @ExportMessage
  @TruffleBoundary
  Object readMember(String name) throws UnknownIdentifierException {
    Variable variable = variables.get(name);
    if (variable == null) {
      throw UnknownIdentifierException.create(name);
    }
    return values == null ? Nil.NIL : values.read(variable);
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberModifiable(String name) {
    Variable variable = variables.get(name);
    return variable != null && values != null && values.isWritable(variable);
  }

  @ExportMessage
  boolean isMemberInsertable(String name) {
    return false;
  }

  @ExportMessage
  @TruffleBoundary
  void writeMember(String name, Object value)
      throws UnknownIdentifierException, UnsupportedMessageException {
    Variable variable = variables.get(name);
    if (variable == null) {
      throw UnknownIdentifierException.create(name);
    }
    if (values == null || !values.isWritable(variable)) {
      throw UnsupportedMessageException.create();
    }
    values.write(variable, ToLoxNode.getUncached().execute(value));
  }

  @Override
  public String toString() {
    return root.getName();
  }
}
