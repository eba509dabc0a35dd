package dev.trufflelox.runtime.errors;

import java.util.List;
import com.oracle.truffle.api.nodes.Node;

/** What a frame descriptor knows of its function's variables, for suggesting a name. */
public interface LocalNames {
  /** Those of enclosing functions too. */
  List<String> visibleAt(Node node);
}
