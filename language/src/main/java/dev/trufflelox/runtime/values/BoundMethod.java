package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.syntax.catalogue.Declaration;
import org.jspecify.annotations.Nullable;

/** A method read as a value. A call such as {@code a.m(x)} makes none. */
public final class BoundMethod extends LoxCallable {
  private final Object receiver;
  private final LoxCallable method;

  public BoundMethod(Object receiver, LoxCallable method) {
    this.receiver = receiver;
    this.method = method;
  }

  /** A member as a program may hold it. */
  public static Object bindIfMethod(Object receiver, Object member) {
    return Members.isMethod(member) ? new BoundMethod(receiver, (LoxCallable) member) : member;
  }

  public Object receiver() {
    return receiver;
  }

  public LoxCallable method() {
    return method;
  }

  @Override
  public Arity arity() {
    return method.arity();
  }

  @Override
  protected @Nullable String functionName() {
    return method.functionName();
  }

  @Override
  public @Nullable SourceSection sourceLocation() {
    return method.sourceLocation();
  }

  @Override
  public @Nullable Declaration declaration() {
    return method.declaration();
  }

  @Override
  public String toString() {
    return method.toString();
  }
}
