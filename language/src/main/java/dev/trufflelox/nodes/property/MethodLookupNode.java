package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.tables.Symbol;

/** The lookup of a method call. It has a place of its own in the source, for when it fails. */
public final class MethodLookupNode extends Node {
  @Child private FindMemberNode find;
  private final Symbol name;
  private final int start;
  private final int length;

  public MethodLookupNode(Symbol name, int start, int length) {
    this.find = FindMemberNode.create(name);
    this.name = name;
    this.start = start;
    this.length = length;
  }

  Symbol name() {
    return name;
  }

  boolean isMegamorphic() {
    return find.isMegamorphic;
  }

  Object find(Object receiver) {
    return find.execute(receiver);
  }

  @Override
  public SourceSection getSourceSection() {
    return getRootNode().getSourceSection().getSource().createSection(start, length);
  }
}
