package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Lox and GraalJS in one context. */
class JavaScriptTest extends EmbeddedLox {
  @Override
  Context.Builder builder() {
    return Context.newBuilder("lox", "js");
  }

  @Test
  void loxUsesJavaScriptValues() {
    bind(
        "js",
        context.eval(
            "js",
            """
            ({
              n: 2, nothing: undefined, list: [1, 'two'], map: new Map([[1, 'one']]),
              times(x) { return this.n * x; },
              Box: class { constructor(v) { this.v = v; } },
              *count() { yield 1; yield 2; },
              fail() { throw new Error('from js'); },
            })
            """));
    eval(
        "js.n += 1; js.map[\"k\"] = 5; var seen = []; for (var x in js.count()) seen.push(x); for (var k in js.map) seen.push(k);");
    assertShows(
        "[12, nil, true, \"one\", 3]",
        "[js.times(4), js.nothing, js.list[1] == \"two\", js.map[1], js[\"n\"]]");
    assertShows("[1, 2, 1, \"k\"]", "seen");
    assertShows("7", "js.Box.new(7).v");
    assertEquals(
        "Error: from js",
        eval("var m; try { js.fail(); } catch (e) { m = e.message; } m;").asString());
  }

  @Test
  void aListKeepsItsIdentityAndItsMethodsInJavaScript() {
    eval("var list = [1, 2, 3];");
    Value check =
        context.eval(
            "js",
            """
            lox => JSON.stringify([
              lox.list === lox.list, new Set([lox.list]).has(lox.list), lox.list.push(4),
              lox.list.removeAt(0), lox.list.contains(4), lox.list.length, lox.list]);
            """);
    assertEquals("[true,true,null,1,true,3,[2,3,4]]", check.execute(bindings()).asString());
  }

  @Test
  void javaScriptUsesLoxValues() {
    eval(
        """
        class Point { init(x) { this.x = x; } plus(n) { return this.x + n; } }
        var list = [1, "two", nil];
        var map = ["k": 1];
        fun apply(f, x) { return f(x); }
        fun fail() { throw Error("from lox"); }
        """);
    Value check =
        context.eval(
            "js",
            """
            lox => {
              const p = new lox.Point(1);
              p.x += 1;
              let message;
              try { lox.fail(); } catch (e) { message = e.message; }
              return JSON.stringify([
                p.plus(3), p instanceof lox.Point, p, [...lox.list], lox.list[1] === 'two',
                lox.map.k, lox.apply(x => x + '!', 'hi'), message]);
            }
            """);
    assertEquals(
        "[5,true,{\"x\":2},[1,\"two\",null],true,1,\"hi!\",\"from lox\"]",
        check.execute(bindings()).asString());
  }
}
