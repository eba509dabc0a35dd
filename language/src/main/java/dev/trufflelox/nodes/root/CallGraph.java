package dev.trufflelox.nodes.root;

import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.call.CallSiteNode;
import dev.trufflelox.nodes.property.GetPropertyNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** What a function's call sites have called so far. The compiler's thread reads it. */
public final class CallGraph {
  /** A site with this many callees is the switch of an interpreter, or something like it. */
  private static final int MANY_CALLEES = 5;

  private CallGraph() {}

  public static boolean isRecursive(RootNode function) {
    return reaches(calleesBelow(function), function);
  }

  /**
   * Whether the function has a site with many callees, one of which leads back to it. Inlining that
   * would copy every case into every case.
   */
  public static boolean isRecursiveSwitch(RootNode function) {
    List<Node> sites = new ArrayList<>(NodeUtil.findAllNodeInstances(function, CallSiteNode.class));
    sites.addAll(NodeUtil.findAllNodeInstances(function, GetPropertyNode.class));
    for (Node site : sites) {
      List<RootNode> callees = new ArrayList<>();
      for (Node child : site.getChildren()) {
        // The expressions are the operands, and the other children the caches.
        if (!(child instanceof ExpressionNode)) {
          callees.addAll(calleesBelow(child));
        }
      }
      if (callees.size() >= MANY_CALLEES && reaches(callees, function)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it would have more nodes than that with all of its calls inlined, and theirs. */
  public static boolean expandsBeyond(RootNode function, int nodes) {
    Deque<RootNode> waiting = new ArrayDeque<>(List.of(function));
    int room = nodes;
    while (room >= 0 && !waiting.isEmpty()) {
      RootNode next = waiting.removeFirst();
      room -= NodeUtil.countNodes(next);
      waiting.addAll(calleesBelow(next));
    }
    return room < 0;
  }

  private static boolean reaches(List<RootNode> starts, RootNode goal) {
    Set<RootNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<RootNode> waiting = new ArrayDeque<>(starts);
    while (!waiting.isEmpty()) {
      RootNode next = waiting.removeFirst();
      if (next == goal) {
        return true;
      }
      if (seen.add(next)) {
        waiting.addAll(calleesBelow(next));
      }
    }
    return false;
  }

  private static List<RootNode> calleesBelow(Node node) {
    List<RootNode> callees = new ArrayList<>();
    for (DirectCallNode call : NodeUtil.findAllNodeInstances(node, DirectCallNode.class)) {
      callees.add(call.getCurrentRootNode());
    }
    return callees;
  }
}
