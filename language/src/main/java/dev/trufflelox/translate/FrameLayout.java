package dev.trufflelox.translate;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.resolve.FunctionScope;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.errors.LocalNames;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import dev.trufflelox.tables.OrderedSwissMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides where one function keeps its variables. It stays in the frame descriptor, for the
 * debugger.
 *
 * <p>A closure copies the variables that it captures. Only one that changes afterwards needs a
 * cell. Slots are handed out like a stack, so that blocks side by side use the same ones.
 */
public final class FrameLayout implements LocalNames {
  private final FunctionScope scope;
  private final @Nullable FrameLayout enclosing;

  private final Map<Variable, Storage> storage = new OrderedSwissMap<>();
  private final List<ClassDeclaration> classes = new ArrayList<>();
  private int usedSlots;
  private int frameSize;

  FrameLayout(FunctionScope scope, @Nullable FrameLayout enclosing) {
    this.scope = scope;
    this.enclosing = enclosing;

    for (Variable captured : scope.captures()) {
      // Only a debugger's snippet captures with no function around it.
      boolean inCell = enclosing == null || enclosing.storageOf(captured).inCell();
      storage.put(
          captured, new Storage(Storage.Place.CAPTURE, scope.captureIndex(captured), inCell));
    }
  }

  public static FrameLayout of(Node node) {
    return (FrameLayout) node.getRootNode().getFrameDescriptor().getInfo();
  }

  FunctionScope scope() {
    return scope;
  }

  public Storage storageOf(Variable variable) {
    return Objects.requireNonNull(storage.get(variable));
  }

  void leaveInArgument(Variable variable, int index) {
    storage.put(variable, new Storage(Storage.Place.ARGUMENT, index, false));
  }

  Storage assignSlot(Variable variable) {
    boolean inCell =
        variable.isCapturedBeforeInitialized()
            || (variable.isCaptured() && variable.isReassigned());
    Storage assigned = new Storage(Storage.Place.SLOT, newSlot(), inCell);
    storage.put(variable, assigned);
    return assigned;
  }

  void addClass(ClassDeclaration declaration) {
    classes.add(declaration);
  }

  /** A slot that is free again when the enclosing block ends. */
  int newSlot() {
    frameSize = Math.max(frameSize, usedSlots + 1);
    return usedSlots++;
  }

  int usedSlots() {
    return usedSlots;
  }

  void freeSlotsFrom(int slot) {
    usedSlots = slot;
  }

  FrameDescriptor descriptor() {
    FrameDescriptor.Builder builder = FrameDescriptor.newBuilder(frameSize).info(this);
    builder.addSlots(frameSize, FrameSlotKind.Illegal);
    return builder.build();
  }

  /** The variables that have a value at the node. Of two with one name, the inner comes later. */
  public List<Variable> variablesAt(Node node) {
    int offset = node.getEncapsulatingSourceSection().getCharIndex();
    List<Variable> visible = new ArrayList<>();
    for (Variable variable : storage.keySet()) {
      if (variable.owner() != scope || variable.visibility().contains(offset)) {
        visible.add(variable);
      }
    }
    return visible;
  }

  @Override
  public @Nullable ClassDeclaration classAround(Node node) {
    int offset = node.getEncapsulatingSourceSection().getCharIndex();
    for (FrameLayout frame = enclosing; frame != null; frame = frame.enclosing) {
      for (ClassDeclaration declaration : frame.classes) {
        if (declaration.contains(offset)) {
          return declaration;
        }
      }
    }
    return null;
  }

  @Override
  public List<String> visibleAt(Node node) {
    List<String> names = new ArrayList<>();
    for (FrameLayout frame = this; frame != null; frame = frame.enclosing) {
      for (Variable variable : frame.variablesAt(node)) {
        names.add(variable.name());
      }
    }
    return names;
  }
}
