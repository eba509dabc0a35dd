package dev.trufflelox.debug;

import com.oracle.truffle.api.frame.Frame;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.variables.Cell;
import dev.trufflelox.runtime.variables.Globals;
import dev.trufflelox.translate.FrameLayout;
import dev.trufflelox.translate.Storage;

/** Reads and writes a function's variables from outside its nodes. */
final class FrameVariables {
  private final FrameLayout layout;
  private final Frame frame;

  FrameVariables(FrameLayout layout, Frame frame) {
    this.layout = layout;
    this.frame = frame;
  }

  /** Those of the file that the function is in. */
  Globals globals() {
    return Arguments.function(frame).globals().scope();
  }

  Object read(Variable variable) {
    Object content = content(variable);
    return content instanceof Cell cell ? cell.get() : content;
  }

  /** The variable's own cell, or a new one with its value. */
  Cell cell(Variable variable) {
    Object content = content(variable);
    return content instanceof Cell cell ? cell : new Cell(content);
  }

  private Object content(Variable variable) {
    Storage storage = layout.storageOf(variable);
    Object content =
        switch (storage.place()) {
          case ARGUMENT -> frame.getArguments()[storage.index()];
          case CAPTURE -> Arguments.function(frame).capture(storage.index());
          case SLOT -> frame.getValue(storage.index());
        };
    if (content == null && variable.kind() == Variable.Kind.PARAMETER) {
      // The function has been entered, but has not yet moved the argument to its slot.
      content = frame.getArguments()[Arguments.FIRST + variable.parameterIndex()];
    }
    return content == null ? Nil.NIL : content;
  }

  /** Closures hold copies of a variable that the program never assigns to, so it must stay. */
  boolean isWritable(Variable variable) {
    boolean isNamed =
        variable.kind() == Variable.Kind.LOCAL || variable.kind() == Variable.Kind.PARAMETER;
    return isNamed && (layout.storageOf(variable).inCell() || !variable.isCaptured());
  }

  void write(Variable variable, Object value) {
    Storage storage = layout.storageOf(variable);
    if (storage.inCell()) {
      cell(variable).set(value);
    } else if (storage.place() == Storage.Place.SLOT) {
      frame.setObject(storage.index(), value);
    } else {
      frame.getArguments()[storage.index()] = value;
    }
  }
}
