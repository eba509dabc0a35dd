package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.LoxTypesGen;
import dev.trufflelox.nodes.Shortcut;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * {@code a.name}, when it is not called at once. Most such sites only ever read a field of one
 * shape, which is one comparison and one load. This node does that itself, and leaves any other
 * case to a {@link GetPropertyNode}.
 */
public final class GetFieldNode extends ExpressionNode {
  @Child private ExpressionNode receiver;
  @Child private @Nullable GetPropertyNode others;
  private final Symbol name;
  @CompilationFinal private int shortcut;
  @CompilationFinal private CachedField field = CachedField.NONE;
  @CompilationFinal private boolean isDecided;
  @CompilationFinal private boolean hasMetNumber;
  @CompilationFinal private boolean hasMetObject;

  public GetFieldNode(Symbol name, ExpressionNode receiver) {
    this.name = name;
    this.receiver = receiver;
    this.shortcut = receiver.shortcut();
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object target = Shortcut.object(frame, shortcut, receiver);
    CachedField cached = field;
    if (cached != CachedField.NONE
        && target instanceof LoxInstance instance
        && instance.shape() == cached.before()) {
      Object reference = instance.reference(cached.location());
      if (hasMetObject && reference != null) {
        return reference;
      }
      if (hasMetNumber && reference == null) {
        return instance.number(cached.location());
      }
      return readNewKind(instance, cached);
    }
    return readOther(target);
  }

  @Override
  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    Object target = Shortcut.object(frame, shortcut, receiver);
    CachedField cached = field;
    if (cached != CachedField.NONE
        && target instanceof LoxInstance instance
        && instance.shape() == cached.before()) {
      return instance.reference(cached.location()) == null
          ? instance.number(cached.location())
          : LoxTypesGen.expectDouble(readNewKind(instance, cached));
    }
    return LoxTypesGen.expectDouble(readOther(target));
  }

  private Object readNewKind(LoxInstance instance, CachedField cached) {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    Object value = instance.get(cached.location());
    if (value instanceof Double) {
      hasMetNumber = true;
    } else {
      hasMetObject = true;
    }
    return value;
  }

  private Object readOther(Object target) {
    if (!isDecided && !CachedField.isDictionary(target)) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      isDecided = true;
      CachedField found = CachedField.toRead(target, name);
      if (found != CachedField.NONE) {
        field = found;
        return readNewKind((LoxInstance) target, found);
      }
    }
    if (others == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      others = insert(GetPropertyNodeGen.create(name));
    }
    return others.execute(target);
  }

  @Override
  protected void dropShortcuts() {
    shortcut = Shortcut.NONE;
  }
}
