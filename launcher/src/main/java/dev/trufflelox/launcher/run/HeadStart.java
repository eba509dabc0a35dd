package dev.trufflelox.launcher.run;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;

/**
 * Does on a second core what Truffle's set-up is about to need, and no start-up cache can hold: it
 * opens the jars, and generates the class behind each annotation that Truffle reads. That is a
 * third of the set-up. The JDK keeps both results, so the program's thread finds them ready.
 */
final class HeadStart implements Runnable, InvocationHandler {
  private static final String TRUFFLE = "com.oracle.truffle.";

  /** In the order in which Truffle comes to them. */
  private static final List<String> ANNOTATIONS =
      List.of(
          TRUFFLE + "api.CompilerDirectives$TruffleBoundary",
          TRUFFLE + "runtime.TruffleCallBoundary",
          TRUFFLE + "api.nodes.ExplodeLoop",
          "java.lang.annotation.Target",
          "java.lang.annotation.Repeatable",
          "jdk.internal.ValueBased",
          TRUFFLE + "api.library.ExportLibrary",
          TRUFFLE + "api.dsl.GeneratedBy",
          TRUFFLE + "api.TruffleLanguage$Registration",
          TRUFFLE + "api.instrumentation.ProvidedTags",
          TRUFFLE + "api.instrumentation.TruffleInstrument$Registration",
          TRUFFLE + "api.CompilerDirectives$CompilationFinal",
          TRUFFLE + "api.nodes.Node$Child",
          "java.lang.annotation.Inherited",
          TRUFFLE + "api.nodes.NodeInfo");

  private HeadStart() {}

  static void begin() {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      Thread thread = new Thread(new HeadStart(), "lox-head-start");
      thread.setDaemon(true);
      thread.start();
    }
  }

  @Override
  public void run() {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    // A search for what is in none of them opens each.
    loader.getResource("absent");
    for (String name : ANNOTATIONS) {
      try {
        Class<?> annotation = Class.forName(name, /* initialize= */ false, loader);
        Proxy.newProxyInstance(annotation.getClassLoader(), new Class<?>[] {annotation}, this);
      } catch (ClassNotFoundException e) {
        throw new AssertionError(e);
      }
    }
  }

  /** Only the proxies' classes are of use. */
  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) {
    throw new UnsupportedOperationException();
  }
}
