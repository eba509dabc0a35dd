package dev.trufflelox.tests.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.ResourceLimits;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whenever the host has control, it has all that Lox has printed, even through a buffer. */
class FlushingTest {
  private int flushes;
  private final ByteArrayOutputStream sink =
      new ByteArrayOutputStream() {
        @Override
        public void flush() {
          flushes++;
        }
      };

  private Context.Builder buffered() {
    return Context.newBuilder("lox")
        .out(new BufferedOutputStream(sink))
        .err(new BufferedOutputStream(sink));
  }

  private String arrived() {
    return sink.toString(UTF_8);
  }

  @Test
  void afterEvalBothStreamsHaveArrivedInOrder() {
    try (Context context = buffered().build()) {
      context.eval("lox", "print 1; print_error(2); write(3); print_error(4);");
      assertEquals("1\n2\n34\n", arrived());
    }
  }

  @Test
  void afterEveryKindOfCall() {
    try (Context context = buffered().build()) {
      context.eval(
          "lox", "fun f() { write(1); } class C { init() { write(2); } m() { write(3); } }");
      Value globals = context.getBindings("lox");

      globals.getMember("f").execute();
      assertEquals("1", arrived());
      Value instance = globals.getMember("C").newInstance();
      assertEquals("12", arrived());
      instance.invokeMember("m");
      assertEquals("123", arrived());
      globals.invokeMember("write", 4);
      assertEquals("1234", arrived());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"nil();", "throw 1;", "exit(3);", "fun r() { r(); } r();", "for (;;) 1;"})
  void howeverTheCodeEnds(String ending) {
    var limits = ResourceLimits.newBuilder().statementLimit(1_000_000, null).build();

    Context evaluating = buffered().resourceLimits(limits).build();
    assertThrows(PolyglotException.class, () -> evaluating.eval("lox", "write(1);" + ending));
    assertEquals("1", arrived());
    evaluating.close(/* cancelIfExecuting= */ true);

    Context calling = buffered().resourceLimits(limits).build();
    Value function = calling.eval("lox", "fun f() { write(2);" + ending + "} f;");
    assertThrows(PolyglotException.class, function::execute);
    assertEquals("12", arrived());
    calling.close(/* cancelIfExecuting= */ true);
  }

  @Test
  void beforeACallToTheHost() {
    try (Context context = buffered().build()) {
      context.getBindings("lox").putMember("arrived", (ProxyExecutable) arguments -> arrived());
      assertEquals("1", context.eval("lox", "write(1); arrived();").asString());
    }
  }

  @Test
  void aPromptArrivesBeforeInputIsRead() {
    var echo =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return new ByteArrayInputStream((arrived() + "\n").getBytes(UTF_8))
                .read(buffer, offset, length);
          }
        };
    try (Context context = buffered().in(echo).build()) {
      assertEquals("Name?", context.eval("lox", "write('Name?'); readLine();").asString());
    }
  }

  @Test
  void aLoopFlushesOnceAndASilentCallNever() {
    try (Context context = buffered().build()) {
      context.eval("lox", "for (var i = 0; i < 100; i = i + 1) print i; fun f() {} f;").execute();
      assertEquals(1, flushes);
    }
  }

  @Test
  void aFlushThatFailsIsAnErrorButHidesNoOther() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    try (Context context = buffered().out(new BufferedOutputStream(closed)).build()) {
      assertEquals("Can't write the output: Stream closed.", messageOf(context, "print 1;"));
      assertEquals("Undefined variable 'x'.", messageOf(context, "print 1; x;"));
      assertEquals(2, context.eval("lox", "2;").asInt());
    }
  }

  private static String messageOf(Context context, String code) {
    return assertThrows(PolyglotException.class, () -> context.eval("lox", code)).getMessage();
  }
}
