package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.nodes.Node;
import java.util.List;

/** What a frame descriptor knows of its function's variables, for suggesting a name. */
public interface LocalNames {
  /** Those of enclosing functions too. */
  List<String> visibleAt(Node node);
}
