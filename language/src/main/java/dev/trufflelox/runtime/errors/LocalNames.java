package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a frame descriptor knows of its function's variables, for suggesting a name. */
public interface LocalNames {
  /** Those of enclosing functions too. */
  List<String> visibleAt(Node node);

  /** The innermost class whose body the node is in. */
  @Nullable ClassDeclaration classAround(Node node);
}
