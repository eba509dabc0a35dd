package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.NumberSpeculationNode;
import dev.trufflelox.nodes.Shortcut;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * {@code a.name = value}. As {@link GetFieldNode} does, it deals with the first shape itself, and
 * leaves any other case to a {@link SetPropertyNode}.
 */
public final class SetFieldNode extends NumberSpeculationNode {
  @Child private ExpressionNode receiver;
  @Child private ExpressionNode value;
  @Child private @Nullable SetPropertyNode others;
  private final Symbol name;
  @CompilationFinal private int receiverShortcut;
  @CompilationFinal private int valueShortcut;
  @CompilationFinal private CachedField field = CachedField.NONE;
  @CompilationFinal private boolean isDecided;
  @CompilationFinal private boolean hasMetNonInstance;
  @CompilationFinal private boolean hasMetBoxedNumber;

  public SetFieldNode(Symbol name, ExpressionNode receiver, ExpressionNode value) {
    this.name = name;
    this.receiver = receiver;
    this.value = value;
    this.receiverShortcut = receiver.shortcut();
    this.valueShortcut = value.shortcut();
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return write(owner(frame), value.execute(frame));
  }

  @Override
  public void executeVoid(VirtualFrame frame) {
    Object target = owner(frame);
    if (!expectsNumbers()) {
      write(target, value.execute(frame));
      return;
    }
    double number;
    try {
      number = Shortcut.number(frame, valueShortcut, value);
    } catch (UnexpectedResultException e) {
      leaveQuickPath(e.getResult());
      write(target, e.getResult());
      return;
    }
    CachedField cached = field;
    if (cached != CachedField.NONE
        && target instanceof LoxInstance instance
        && instance.shape() == cached.before()) {
      instance.setNumber(cached.prepareWrite(instance), number);
    } else {
      writeOther(target, number);
    }
  }

  /** As in jlox, the receiver is checked before the value runs. */
  private Object owner(VirtualFrame frame) {
    Object target = Shortcut.object(frame, receiverShortcut, receiver);
    if (!(target instanceof LoxInstance)) {
      if (!hasMetNonInstance) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        hasMetNonInstance = true;
      }
      if (!Values.isForeign(target)) {
        throw Errors.noFields(this, target);
      }
    }
    return target;
  }

  private Object write(Object target, Object written) {
    if (!expectsNumbers() && !isSettled()) {
      learnFrom(value, written);
    }
    CachedField cached = field;
    if (!(cached != CachedField.NONE
        && target instanceof LoxInstance instance
        && instance.shape() == cached.before())) {
      writeOther(target, written);
    } else if (written instanceof Double number) {
      if (!hasMetBoxedNumber) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        hasMetBoxedNumber = true;
      }
      instance.setNumber(cached.prepareWrite(instance), number);
    } else {
      instance.setReference(cached.prepareWrite(instance), written);
    }
    return written;
  }

  private void writeOther(Object target, Object written) {
    if (!isDecided && !CachedField.isDictionary(target)) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      isDecided = true;
      field = CachedField.toWrite(target, name);
      write(target, written);
      return;
    }
    if (others == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      others = insert(SetPropertyNodeGen.create(name));
    }
    others.execute(target, written);
  }

  @Override
  protected void dropShortcuts() {
    receiverShortcut = Shortcut.NONE;
    valueShortcut = Shortcut.NONE;
  }
}
