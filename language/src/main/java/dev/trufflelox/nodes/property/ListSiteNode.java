package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.nodes.ExpressionNode;

/**
 * A site that indexes lists. Where lists of numbers and of objects meet, compiled code has to box
 * the numbers. So a site that deals in numbers leaves the others out for as long as they are rare.
 */
abstract class ListSiteNode extends ExpressionNode {
  private final ColdPath objectsPath = ColdPath.createCostly();
  @CompilationFinal private boolean hasMetNumbers;

  /** For a {@code @Cached} parameter, whose initializer runs once. */
  final boolean noteNumbers() {
    hasMetNumbers = true;
    return true;
  }

  final void enterObjects() {
    if (CompilerDirectives.inInterpreter() || hasMetNumbers) {
      objectsPath.enter();
    }
  }

  @Override
  public final boolean expectsNumbers() {
    return hasMetNumbers && !objectsPath.wasTaken();
  }
}
