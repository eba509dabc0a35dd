package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * An expression such as {@code a.b(c) + d + e}, flattened so that a loop can walk it. As a tree it
 * gets one level deeper with each link, so recursion could overflow the stack.
 *
 * @param head the leftmost operand, which is not itself a link
 * @param links in the order of evaluation: each one's {@code left()} is the one before, or the head
 */
public record Chain(Expr head, List<Expr.Link> links) {
  public static Chain of(Expr expr) {
    List<Expr.Link> links = new ArrayList<>();
    Expr head = expr;
    while (head instanceof Expr.Link link) {
      links.add(link);
      head = link.left();
    }
    Collections.reverse(links);
    return new Chain(head, links);
  }
}
