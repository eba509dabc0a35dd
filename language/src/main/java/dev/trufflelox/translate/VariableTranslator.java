package dev.trufflelox.translate;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.control.ForInNode;
import dev.trufflelox.nodes.expression.ConstantNode;
import dev.trufflelox.nodes.expression.SequenceNode;
import dev.trufflelox.nodes.variable.DefineGlobalNode;
import dev.trufflelox.nodes.variable.GlobalNode;
import dev.trufflelox.nodes.variable.NewCellNodeGen;
import dev.trufflelox.nodes.variable.ReadArgumentNode;
import dev.trufflelox.nodes.variable.ReadCaptureNode;
import dev.trufflelox.nodes.variable.ReadCellNodeGen;
import dev.trufflelox.nodes.variable.ReadGlobalNodeGen;
import dev.trufflelox.nodes.variable.ReadLocalNode;
import dev.trufflelox.nodes.variable.WriteCellNodeGen;
import dev.trufflelox.nodes.variable.WriteGlobalNodeGen;
import dev.trufflelox.nodes.variable.WriteLocalNode;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes the nodes that read, assign and declare variables in one function. */
final class VariableTranslator {
  private final Translator file;
  private final FrameLayout frame;

  VariableTranslator(Translator file, FrameLayout frame) {
    this.file = file;
    this.frame = frame;
  }

  ExpressionNode read(Name name) {
    Variable variable = file.resolution.variable(name);
    return variable == null ? ReadGlobalNodeGen.create(global(name)) : read(variable);
  }

  ExpressionNode read(Variable variable) {
    ExpressionNode content = readPlace(variable);
    return frame.storageOf(variable).inCell() ? ReadCellNodeGen.create(content) : content;
  }

  /** The cell if the variable has one, and else its value: what a closure captures. */
  ExpressionNode readPlace(Variable variable) {
    Storage storage = frame.storageOf(variable);
    return switch (storage.place()) {
      case ARGUMENT -> new ReadArgumentNode(storage.index());
      case SLOT -> new ReadLocalNode(storage.index());
      case CAPTURE -> new ReadCaptureNode(storage.index());
    };
  }

  ExpressionNode assign(Name name, ExpressionNode value) {
    Variable variable = file.resolution.variable(name);
    if (variable == null) {
      return WriteGlobalNodeGen.create(global(name), value);
    }
    Storage storage = frame.storageOf(variable);
    return storage.inCell()
        ? WriteCellNodeGen.create(readPlace(variable), value)
        : new WriteLocalNode(storage.index(), value);
  }

  /** Gives a local its slot. This comes before translating its value, which may capture it. */
  void prepare(Name name) {
    Variable variable = file.resolution.variable(name);
    if (variable != null) {
      frame.assignSlot(variable);
    }
  }

  /** The slot of a prepared local that holds the value itself, and not a cell. */
  int plainSlotOf(Name name) {
    Storage storage = frame.storageOf(Objects.requireNonNull(file.resolution.variable(name)));
    return storage.inCell() ? ForInNode.NO_SLOT : storage.index();
  }

  /** Gives a prepared variable its first value. */
  ExpressionNode declare(Name name, ExpressionNode value) {
    List<ExpressionNode> steps = new ArrayList<>();
    makeEarlyCell(name, steps);
    return SequenceNode.of(steps, initialize(name, value));
  }

  /** The first half of a declaration: adds a step if the value will capture the variable. */
  void makeEarlyCell(Name name, List<ExpressionNode> steps) {
    Variable variable = file.resolution.variable(name);
    if (variable != null && variable.isCapturedBeforeInitialized()) {
      steps.add(declare(variable, new ConstantNode(Nil.NIL)));
    }
  }

  /** The second half. */
  ExpressionNode initialize(Name name, ExpressionNode value) {
    Variable variable = file.resolution.variable(name);
    if (variable == null) {
      return new DefineGlobalNode(global(name), value);
    }
    return variable.isCapturedBeforeInitialized() ? assign(name, value) : declare(variable, value);
  }

  ExpressionNode declare(Variable variable, ExpressionNode value) {
    Storage storage = frame.storageOf(variable);
    return new WriteLocalNode(
        storage.index(), storage.inCell() ? NewCellNodeGen.create(value) : value);
  }

  /** Adds a step that stores the value, and returns the slot from which to read it. */
  int saveTemporary(ExpressionNode value, List<ExpressionNode> steps) {
    int slot = frame.newSlot();
    steps.add(new WriteLocalNode(slot, value));
    return slot;
  }

  private GlobalNode global(Name name) {
    return new GlobalNode(file.linkage, file.symbol(name));
  }
}
