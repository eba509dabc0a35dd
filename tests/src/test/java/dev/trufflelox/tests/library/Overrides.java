package dev.trufflelox.tests.library;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.Callable;

/** Stand-ins that differ from a real object in one method. */
final class Overrides {
  @FunctionalInterface
  interface Body {
    Object run(Object[] arguments, Callable<Object> real) throws Exception;
  }

  private Overrides() {}

  static <T> T of(Class<T> type, T real, String methodName, Body body) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          Callable<Object> call = () -> method.invoke(real, arguments);
          try {
            return method.getName().equals(methodName) ? body.run(arguments, call) : call.call();
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    return type.cast(
        Proxy.newProxyInstance(Overrides.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  static <T> T failing(Class<T> type, T real, String methodName, Exception failure) {
    return of(
        type,
        real,
        methodName,
        (arguments, call) -> {
          throw failure;
        });
  }
}
