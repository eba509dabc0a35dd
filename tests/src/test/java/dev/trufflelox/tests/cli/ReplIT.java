package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The REPL, on a real pseudo-terminal. */
class ReplIT extends CommandFixture {
  private static final String CTRL_C = "\003";
  private static final String CTRL_D = "\004";
  private static final String UP = "\033OA";

  /** JLine turns bracketed paste on as it starts to read an entry, and off when it has one. */
  private static final String READING = "\033[?2004h";

  private static final String RUNNING = "\033[?2004l";

  private RunningCommand repl;

  @AfterEach
  void stop() {
    repl.close();
  }

  @Test
  void showsValuesAndKeepsDefinitionsThroughErrors() throws Exception {
    begin();
    enter("var total = 40");
    enter("totl + 1", "Did you mean 'total'?");
    enter("var 1;", "Expect variable name.");
    enter("total + 2", "42\r\n");
    enter("[:][1]", "nil\r\n");
    enter("!true ? 1 : 'é\\\\' + \"!!\"", "é\\!!\r\n");
    enter("fun twice(n) {\rreturn n * 2;\r}");
    enter("twice(total)", "80\r\n");
    repl.type(CTRL_D);
    assertEquals(0, repl.finish().exitCode());
  }

  @Test
  void ctrlCStopsTheCodeAndKeepsTheStateAndTheKeyboard() throws Exception {
    begin();
    enter("var kept = 7;");
    interrupt("print 100 + 1; while (true) try {} catch (e) {}", "101");
    interrupt("print 100 + 2; readLine();", "102");
    repl.type("dropped (");
    repl.out.await("(");
    repl.type(CTRL_C);
    repl.out.await(READING);
    enter("kept * 3", "21\r\n");
    repl.type("readLine().upper()\r");
    repl.out.await(RUNNING);
    repl.type("zoë\r");
    repl.out.await("ZOË\r\n");
    repl.out.await(READING);
    repl.type("exit(5)\r");
    assertEquals(5, repl.finish().exitCode());
  }

  @Test
  void eachCtrlCEndsOnePrompt() throws Exception {
    begin();
    for (int i = 0; i < 60; i++) {
      repl.type("dropped");
      repl.out.await("d");
      repl.type(CTRL_C);
      repl.out.await(READING);
      enter("6 * 7", "42\r\n");
    }
  }

  @Test
  void completesAndHighlights() throws Exception {
    write(
        "shapes.lox",
        "class Box { volume() { return 24; } }\nvar crate = Box(); crate.label = \"x\";");
    begin();
    enter(":lo\tsha\t");
    enter("cra\t.vol\t()", "24\r\n");
    enter("crate.lab\t.upp\t()", "X\r\n");
    enter("\"abc\".len\t", "3\r\n");
    enter("var xs = [1, 2];");
    repl.type("xs.\t");
    repl.out.await("removeAt");
    enter("pop()", "2\r\n");
    repl.type("while");
    repl.out.await("\033[35mwhile");
  }

  @Test
  void completesInheritedMethodsAndTheVariablesOfAnUnfinishedEntry() throws Exception {
    write("base.lox", "class Base { inherited() { return 6 * 7; } }");
    begin();
    enter("import \"base.lox\" as base");
    enter("var Base = base.Ba\t");
    enter("class list < Base {} var own = list(); var table = [\"k\": 1]");
    enter("own.inh\t()", "42\r\n");
    enter("table.ke\t()", "[\"k\"]\r\n");
    enter("fun area(width) {\rvar squared = wid\t * wid\t;\rreturn squa\t;\r}");
    enter("area(9)", "81\r\n");
  }

  @Test
  void patternsDefaultsAndGettersMayGoOnOverLinesAndAKeywordAfterADotIsPlain() throws Exception {
    begin();
    enter("var (a,\rb) = (0x10,\r2)");
    enter("class A {\rclass of(n =\r1) { return this(); }\rpair\r{ return (b, a); }\r}");
    enter("A.of().pair", "(2, 16)\r\n");
    enter("let c = 1", "declared with 'var'");
    repl.type("\033[200~a.while or\033[201~");
    repl.out.await("a.while \033[35mor");
  }

  @Test
  void completesStaticMethodsAndGettersButRunsNone() throws Exception {
    begin();
    enter("var runs = 0");
    enter("class Box { class ofSide(n) { return this(); } label { runs += 1; return \"box\"; } }");
    enter("class Crate < Box { toString() { return \"a\" + \"crate\"; } }");
    enter("var crate = Crate.of\t(1)");
    enter("[crate]", "[acrate]\r\n");
    enter("crate.la\t.upp\ter()", "BOX\r\n");
    enter("runs * 1000", "1000\r\n");
  }

  @Test
  void completesAndDescribesTheNewerTypesAndTheStandardModules() throws Exception {
    begin();
    enter("var pair = (1, 2); var seen = Set([1, 2, 3]); var heap = Heap(); heap.push(77);");
    enter("pair.len\t * seen.inters\t(seen).length * heap.pee\t()", "462\r\n");
    enter("import \"lox:regex\" as re");
    enter("var digits = re.comp\t(\"[0-9]+\")");
    enter("var found = digits.findA\t(\"a5\")[0]");
    enter("found.te\t.repe\t(3)", "555\r\n");
    enter(":help json", "json.stringify(");
  }

  @Test
  void highlightsTheCodeInsideAnInterpolation() throws Exception {
    begin();
    repl.type("'a${nil");
    repl.out.await("35mnil");
  }

  @Test
  void anEntryThatLacksOnlyItsSemicolonIsRunOrRefusedAtOnce() throws Exception {
    begin();
    enter("if (true) print 6 * 7 // why", "42\r\n");
    enter("print this", "Can't use 'this' outside of a class.");
  }

  @Test
  void aStrictSessionHasOnlyTheBooksBuiltins() throws Exception {
    repl = startOnTerminal("lox --strict");
    repl.out.await(READING);
    enter(":help clock", "The seconds since 1970");
    enter(":help push", "No builtin is called 'push'.");
    enter("'open", "Unexpected character.");
  }

  @Test
  void commandsHelpAndFailKindly() throws Exception {
    begin();
    enter(":help", ":load FILE");
    enter(":help push", "list.push(");
    enter(":load nowhere.lox", "Could not read \"nowhere.lox\"");
    enter(":lod", "Unknown command :lod.");
  }

  @Test
  void historyOutlastsTheSession() throws Exception {
    begin();
    enter("1000 + 234", "1234\r\n");
    repl.type(CTRL_D);
    repl.finish();

    begin();
    enter(UP, "1234\r\n");
  }

  private void begin() throws IOException, InterruptedException {
    repl = startOnTerminal("lox");
    repl.out.await(READING);
  }

  private void enter(String keys) throws IOException, InterruptedException {
    enter(keys, "");
  }

  private void enter(String keys, String answer) throws IOException, InterruptedException {
    repl.type(keys + "\r");
    repl.out.await(RUNNING);
    assertContains(answer, repl.out.awaitMatch("(?s).*?" + Pattern.quote(READING)).group());
  }

  private void interrupt(String code, String sign) throws IOException, InterruptedException {
    repl.type(code + "\r");
    repl.out.await(RUNNING);
    repl.out.await(sign);
    repl.type(CTRL_C);
    repl.out.await("Interrupted.");
    repl.out.await(READING);
  }
}
