package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.runtime.variables.Linkage;
import dev.trufflelox.runtime.variables.LinkedGlobals;
import dev.trufflelox.tables.Symbol;

/** Finds the cell of a global for its parent. */
public final class GlobalNode extends Node {
  private final Linkage linkage;
  private final int index;

  public GlobalNode(Linkage linkage, Symbol name) {
    this.linkage = linkage;
    this.index = linkage.indexOf(name);
  }

  public Global execute(VirtualFrame frame) {
    LinkedGlobals constant = linkage.constant();
    return (constant != null ? constant : Arguments.function(frame).globals()).cell(index);
  }
}
