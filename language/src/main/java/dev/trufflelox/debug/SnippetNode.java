package dev.trufflelox.debug;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.variables.Cell;
import dev.trufflelox.runtime.variables.LinkedGlobals;
import dev.trufflelox.translate.FrameLayout;
import dev.trufflelox.translate.Translator;
import java.util.List;

/** Code that a debugger evaluates in a frame: a watch, a breakpoint's condition, a command. */
public final class SnippetNode extends ExecutableNode {
  private final FrameLayout layout;
  private final Translator.Snippet snippet;

  public SnippetNode(NodeLanguage language, Source source, Node location) {
    super(language.asTruffleLanguage());
    this.layout = FrameLayout.of(location);
    this.snippet = Translator.translateSnippet(language, source, layout.variablesAt(location));
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return evaluate(frame.materialize());
  }

  @TruffleBoundary
  private Object evaluate(MaterializedFrame frame) {
    FrameVariables variables = new FrameVariables(layout, frame);
    List<Variable> captures = snippet.captures();
    for (Variable variable : snippet.assigned()) {
      if (!variables.isWritable(variable)) {
        throw Errors.error(this, "Can't change '" + variable + "': closures have copied it.");
      }
    }
    Object[] cells = captures.stream().map(variables::cell).toArray();
    LinkedGlobals globals = snippet.linkage().link(variables.globals());
    Object[] arguments = Arguments.allocate(Nil.NIL, 0);
    arguments[Arguments.FUNCTION] = new LoxFunction(snippet.code(), cells, globals);
    try {
      return snippet.code().target().call(this, arguments);
    } finally {
      for (Variable variable : snippet.assigned()) {
        variables.write(variable, ((Cell) cells[captures.indexOf(variable)]).get());
      }
    }
  }
}
