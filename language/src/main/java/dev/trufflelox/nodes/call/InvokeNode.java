package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.property.FindMemberNode;
import dev.trufflelox.tables.Symbol;

/** {@code receiver.name(arguments)}, which makes no bound method. */
public final class InvokeNode extends CallSiteNode {
  @Child private ExpressionNode receiver;
  @Child private MemberNode member;

  public InvokeNode(ExpressionNode receiver, MemberNode member, ExpressionNode[] arguments) {
    super(arguments);
    this.receiver = receiver;
    this.member = member;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object target = receiver.execute(frame);
    return call(frame, member.find.execute(target), target);
  }

  /** Gives the lookup a place of its own in the source, for when it fails. */
  public static final class MemberNode extends Node {
    @Child private FindMemberNode find;
    private final int start;
    private final int length;

    public MemberNode(Symbol name, int start, int length) {
      this.find = FindMemberNode.create(name);
      this.start = start;
      this.length = length;
    }

    @Override
    public SourceSection getSourceSection() {
      return getRootNode().getSourceSection().getSource().createSection(start, length);
    }
  }
}
