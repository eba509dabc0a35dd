package dev.trufflelox.resolve;

import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The variables in scope at the resolver's place in the tree. One table holds the innermost binding
 * of each name, so a look-up costs the same at any depth.
 */
final class Scopes {
  /** A block, a function or any other construct that declares names. */
  private record Scope(int end, List<Binding> bindings) {}

  /** A variable while it is in scope. */
  private static final class Binding {
    final Variable variable;

    /** Null for a variable from outside a snippet. */
    final @Nullable Scope scope;

    final @Nullable Binding shadowed;
    boolean initialized;

    Binding(Variable variable, @Nullable Scope scope, @Nullable Binding shadowed) {
      this.variable = variable;
      this.scope = scope;
      this.shadowed = shadowed;
    }
  }

  private final Resolution resolution;
  private final ErrorLog log;
  private final Deque<Scope> open = new ArrayDeque<>();
  private final Map<String, Binding> innermost = new HashMap<>();
  private final Set<String> declaredGlobals = new HashSet<>();
  private FunctionScope function;

  Scopes(Resolution resolution, ErrorLog log) {
    this.resolution = resolution;
    this.log = log;
    this.function = resolution.script();
  }

  FunctionScope function() {
    return function;
  }

  void switchTo(FunctionScope next) {
    function = next;
  }

  void begin(Span extent) {
    open.push(new Scope(extent.end(), new ArrayList<>()));
  }

  void end() {
    List<Binding> bindings = open.pop().bindings();
    for (int i = bindings.size() - 1; i >= 0; i--) {
      Binding binding = bindings.get(i);
      if (binding.shadowed == null) {
        innermost.remove(binding.variable.name());
      } else {
        innermost.put(binding.variable.name(), binding.shadowed);
      }
    }
  }

  /** Makes a variable of the debugger's frame visible to a snippet. */
  void addOuter(Variable variable) {
    Binding binding = new Binding(variable, null, null);
    binding.initialized = true;
    innermost.put(variable.name(), binding);
  }

  /** Declares a global or a local that has no value until {@link #initialize}. */
  void declare(Name name, int visibleFrom) {
    if (!open.isEmpty()) {
      bind(name, Variable.Kind.LOCAL, visibleFrom);
    } else if (!declaredGlobals.add(name.text())) {
      resolution.reassignedGlobals.add(name.text());
    }
  }

  void initialize(Name name) {
    Binding binding = innermost.get(name.text());
    if (binding != null) {
      binding.initialized = true;
    }
  }

  /** Declares a local that has its value from the start. */
  Variable define(Name name, Variable.Kind kind, int visibleFrom) {
    Binding binding = bind(name, kind, visibleFrom);
    binding.initialized = true;
    return binding.variable;
  }

  private Binding bind(Name name, Variable.Kind kind, int visibleFrom) {
    Scope scope = open.element();
    Binding shadowed = innermost.get(name.text());
    if (shadowed != null && shadowed.scope == scope) {
      log.atToken(name.span(), "Already a variable with this name in this scope.");
    }
    Variable variable = function.declare(name, kind, new Span(visibleFrom, scope.end()));
    Binding binding = new Binding(variable, scope, shadowed);
    scope.bindings().add(binding);
    innermost.put(name.text(), binding);
    resolution.variables.put(name, variable);
    return binding;
  }

  boolean isLocal(String name) {
    return innermost.containsKey(name);
  }

  void read(Name name) {
    Binding binding = use(name);
    if (binding != null && !binding.initialized && binding.variable.owner() == function) {
      log.atToken(name.span(), "Can't read local variable in its own initializer.");
    }
  }

  void write(Name name) {
    Binding binding = use(name);
    if (binding == null) {
      resolution.reassignedGlobals.add(name.text());
    } else if (binding.scope == null) {
      resolution.reassignedOuterVariables.add(binding.variable);
    } else {
      binding.variable.markReassigned();
    }
  }

  private @Nullable Binding use(Name name) {
    Binding binding = innermost.get(name.text());
    if (binding == null) {
      return null;
    }
    Variable variable = binding.variable;
    resolution.variables.put(name, variable);
    if (!binding.initialized) {
      variable.markUsedBeforeInitialized();
    }
    if (variable.owner() != function) {
      function.capture(variable);
      // The flags decided where running code keeps a variable, so a snippet must not change them.
      if (binding.scope != null) {
        variable.markCaptured();
      }
    }
    return binding;
  }
}
