package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Habit.hint;

import java.util.List;

/**
 * The statements of Python, JavaScript and Java that are errors in Lox. The first that fits counts.
 */
final class StatementHabits {
  /** What other languages write in a class body. */
  static final List<Habit> IN_CLASSES =
      List.of(
          hint("A static method starts with 'class': class make(x) { ... }.")
              .orIfStrict("Strict mode has no static methods. Declare a function.")
              .at("static HERE NAME (", "HERE @ staticmethod|classmethod"),
          hint("A method is declared without a keyword, and 'this' is no parameter: area(scale) { ... }.")
              .at(
                  "HERE fun",
                  "def|function|func|fn|void|public|private|protected|async HERE NAME ... (")
              .withMessage("method name"),
          hint("A getter is a method with no parameter list: area { return ...; }.")
              .orIfStrict("Strict mode has no getters. Declare a method.")
              .at("get HERE NAME (", "HERE @ property"),
          hint("There are no setters. Declare a method.")
              .at("set HERE NAME (")
              .withMessage("method name"),
          hint("An initializer needs its parameter list, even an empty one: init() { ... }.")
              .at("init HERE {")
              .withMessage("method name"),
          hint("A class body holds only methods. Set a field in 'init': this.count = 0;")
              .at("HERE var", "NAME HERE =|;", "let|const|static HERE NAME")
              .withMessage("method name"),
          hint("The class above may lack its '}'. A static method has a parameter list: class make() { ... }.")
              .orIfStrict("The class above may lack its '}'.")
              .at("HERE class NAME {|<")
              .withMessage("method name"),
          hint("Nothing stands between methods.").at("} HERE ;|,").withMessage("method name"));

  /** Declarations and statements. */
  static final List<Habit> ELSEWHERE =
      List.of(
          hint("The form is 'for (var (key, value) in map.entries()) { ... }'.")
              .orIfStrict("The form is 'for (var i = 0; i < n; i = i + 1) { ... }'.")
              .at(
                  "for HERE NAME , ... in",
                  "for ( NAME HERE , ... in",
                  "for ( var NAME HERE , ... in",
                  "for ( let|const [ NAME HERE ,",
                  "for ( var HERE ["),
          hint("The form is 'for (var x in xs) { ... }'. To count, walk range(n).")
              .orIfStrict("The form is 'for (var i = 0; i < n; i = i + 1) { ... }'.")
              .at(
                  "for HERE NAME in",
                  "for HERE var NAME in",
                  "for ( NAME HERE in|of|:",
                  "for ( var NAME HERE of|:",
                  "for ( NAME HERE NAME in|of|:"),
          hint("Unpack with parentheses: var (a, b) = pair;")
              .orIfStrict("Declare one variable in each 'var'.")
              .at("var HERE [", "let|const [ NAME HERE ,", "let|const ( ... ) HERE ="),
          hint("Declare one variable in each 'var', or unpack a tuple: var (a, b) = (1, 2);")
              .orIfStrict("Declare one variable in each 'var'.")
              .at("HERE ,")
              .withMessage("variable declaration"),
          hint("A function is declared with 'fun': fun add(a, b) { return a + b; }.")
              .at(
                  "def|function|func|fn|void HERE NAME (",
                  "int|float|double|bool|boolean|string|String HERE NAME (",
                  "async HERE def|function|fun"),
          hint("A function as a value is written fun (a, b) { return a + b; }.")
              .orIfStrict("Declare the function with 'fun', and use its name.")
              .at(
                  "function|func|fn ( ... ) HERE {",
                  "= HERE >",
                  "( HERE ) = >",
                  "ANY HERE = >",
                  "NAME - HERE >",
                  "lambda HERE NAME|:"),
          hint("A variable is declared with 'var': var x = 1;")
              .at(
                  "let|const|val|auto|local|final|int|long|float|double|bool|boolean|string|String HERE NAME",
                  "let|const HERE {"),
          hint("Lox has no 'static' here. A variable is declared with 'var', and a function with 'fun'.")
              .at("static HERE var|fun|NAME"),
          hint("This word is reserved, and can't be a name.")
              .at("var|fun|class|(|, HERE KEYWORD =|;|(|,|)")
              .withMessage(" name."),
          hint("Write 'else if (condition) { ... }'.")
              .at("elif|elsif|elseif ... HERE", "elif|elsif|elseif ( ... ) HERE"),
          hint("The condition goes in parentheses, and the body in braces: if (x > 0) { ... }.")
              .at("if HERE")
              .withMessage("'('"),
          hint("The condition goes in parentheses, and the body in braces: while (x > 0) { ... }.")
              .at("while HERE")
              .withMessage("'('"),
          hint("A superclass follows '<': class Square < Shape { ... }.")
              .at("class NAME HERE extends|(", "class NAME HERE : NAME {"),
          hint("Name the superclass's method: super.init(x);").at("super HERE ("),
          hint("The form is 'try { ... } catch (e) { ... }'.")
              .orIfStrict("Strict mode can't throw or catch errors.")
              .at(
                  "HERE except",
                  "except ... HERE",
                  "try|finally HERE :",
                  "catch HERE {|NAME",
                  "catch ( NAME HERE NAME|:"),
          hint("The form is 'throw Error(\"message\");'.")
              .orIfStrict("Strict mode can't throw or catch errors.")
              .at("raise HERE NAME|STRING", "throw new HERE NAME"),
          hint("A body goes in braces, with no colon before it.")
              .at("else HERE :", "class NAME HERE :", "if|while|for|fun ... ) HERE :"),
          hint("Lox has no type annotations.")
              .at("var NAME HERE :", "fun ... (|, NAME HERE :", "fun ... ) HERE - >"),
          hint("Lox has no 'switch'. Write 'if' and 'else if'.")
              .at("switch|match ( ... ) HERE {", "switch|match|case HERE NAME|NUMBER|STRING"),
          hint("Lox has no 'do'. Write 'while (true) { ... }', and leave it with 'break;'.")
              .orIfStrict("Lox has no 'do'. Write a 'while' loop.")
              .at("do HERE {"),
          hint("The form is 'import \"file.lox\" as name;'. A standard module has a path such as \"lox:json\".")
              .orIfStrict("Strict mode has no modules.")
              .at("import HERE NAME|{", "import * ... HERE", "from HERE NAME ... import"),
          hint("Lox has no 'export'. Whoever imports a file sees all its globals.")
              .orIfStrict("Strict mode has no modules.")
              .at("export HERE NAME|KEYWORD"),
          hint("A function can assign to an outer variable with no declaration.")
              .at("global|nonlocal HERE NAME"),
          hint("Only 'var' unpacks: var (a, b) = pair; To swap two variables, use a third.")
              .orIfStrict("Assign to one variable at a time.")
              .at("( NAME ... , ... ) HERE =", "[ NAME ... , ... ] HERE =")
              .withMessage("assignment target"),
          hint("Unpack with 'var' and parentheses: var (a, b) = pair;")
              .orIfStrict("Assign to one variable at a time.")
              .at("NAME HERE , ... =")
              .withMessage("';' after expression"),
          hint("To return several values, make a tuple: return (a, b);")
              .orIfStrict("A function returns one value.")
              .at("HERE ,")
              .withMessage("return value"),
          hint("'print' takes one value. Put several in a string: print '${a} ${b}';")
              .orIfStrict("'print' takes one value.")
              .at("HERE ,")
              .withMessage("after value"),
          hint("'print' is a statement, and takes one value. For an empty line: print \"\";")
              .at("print ( HERE )", "(|,|= HERE print")
              .withMessage("Expect expression"));

  private StatementHabits() {}
}
