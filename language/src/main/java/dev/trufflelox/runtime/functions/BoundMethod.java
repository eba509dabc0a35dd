package dev.trufflelox.runtime.functions;

import dev.trufflelox.runtime.values.LoxObject;
import org.jspecify.annotations.Nullable;

/** A method read as a value. A call such as {@code a.m(x)} makes none. */
public final class BoundMethod extends LoxObject {
  private final Object receiver;
  private final LoxObject method;

  public BoundMethod(Object receiver, LoxObject method) {
    this.receiver = receiver;
    this.method = method;
  }

  /** A member as a program may hold it. A bare method is never a value, so the test is exact. */
  public static Object bindIfMethod(Object receiver, Object member) {
    return isMethod(member) ? new BoundMethod(receiver, (LoxObject) member) : member;
  }

  /** Whether a member comes from its value's class or from the library, and not from the value. */
  public static boolean isMethod(@Nullable Object member) {
    return member instanceof LoxFunction function
        ? function.code().isMethod()
        : member instanceof Builtin builtin && builtin.isMember();
  }

  public Object receiver() {
    return receiver;
  }

  /** A {@link LoxFunction} or a {@link Builtin}. */
  public LoxObject method() {
    return method;
  }

  @Override
  public String toString() {
    return method.toString();
  }
}
