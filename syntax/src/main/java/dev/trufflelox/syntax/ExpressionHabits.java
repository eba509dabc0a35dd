package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Habit.hint;

import java.util.List;

/**
 * The expressions of Python, JavaScript and Java that are errors in Lox. The first that fits
 * counts.
 */
final class ExpressionHabits {
  private static final Habit MAPS =
      hint("A map is written [\"key\": value], and an empty one [:]. A set is Set([1, 2]).")
          .orIfStrict("Strict mode has no maps. An instance's fields can hold the values.");
  private static final Habit SLICES =
      hint("Write xs.slice(from, to), xs.take(n) or xs.drop(n).")
          .orIfStrict("Strict mode has no slices.");

  /** Strings and comments. These come first, since what they swallow may look like anything. */
  static final List<Habit> IN_TEXT =
      List.of(
          hint("A comment starts with '//'.").at("HERE #", "# ... HERE"),
          hint("A string in double quotes has no escapes, so \\\" ends it. Use single quotes: 'say \"hi\"'.")
              .orIfStrict("A string has no escapes, so \\\" ends it. It can't hold a double quote.")
              .at("BACKSLASHED ... HERE"),
          hint("A string goes in quotes. Single quotes take values: 'total: ${n}'.")
              .orIfStrict("A string goes in double quotes, and '+' joins two.")
              .at("HERE `", "` ... HERE", "f HERE STRING|'"),
          hint("A quote inside single quotes is written \\'. Double quotes need no escape: \"it's\".")
              .orIfStrict("A string goes in double quotes.")
              .at("HERE '", "' ... HERE", "STRING NAME ... HERE UNTERMINATED"),
          hint("There are no triple quotes. Any string may span lines, and a comment starts with '//'.")
              .at("\"\" HERE STRING", "'' HERE STRING"),
          hint("A statement may go on over lines as it is, with no backslash.").at("HERE \\"));

  /** Operators and literals. */
  static final List<Habit> ELSEWHERE =
      List.of(
          hint("Lox has no '++'. Write 'i += 1'.")
              .orIfStrict("Lox has no '++'. Write 'i = i + 1'.")
              .at("+ HERE +", "HERE + +"),
          hint("Lox has no '--'. Write 'i -= 1'.")
              .orIfStrict("Lox has no '--'. Write 'i = i - 1'.")
              .at("- - HERE")
              .withMessage("Expect expression"),
          hint("Lox writes 'and' for '&&'.").at("HERE & &", "& HERE &"),
          hint("Lox writes 'or' for '||'.").at("HERE | |", "| HERE |"),
          hint("For bits, write bitAnd(a, b). For conditions, write 'and'.")
              .orIfStrict("Strict mode has no operations on bits. For conditions, write 'and'.")
              .at("HERE &"),
          hint("For bits, write bitOr(a, b). For conditions, write 'or'.")
              .orIfStrict("Strict mode has no operations on bits. For conditions, write 'or'.")
              .at("HERE |"),
          hint("For bits, write bitXor(a, b). For a power, write pow(a, b).")
              .orIfStrict("Strict mode has no operations on bits, and no powers.")
              .at("HERE ^"),
          hint("For bits, write bitNot(a). For a condition, write '!'.")
              .orIfStrict("Strict mode has no operations on bits. For a condition, write '!'.")
              .at("HERE ~"),
          hint("Write shiftLeft(a, n).")
              .orIfStrict("Strict mode has no operations on bits.")
              .at("< HERE <|<="),
          hint("Write shiftRight(a, n).")
              .orIfStrict("Strict mode has no operations on bits.")
              .at("> HERE >|>="),
          hint("Write '==' or '!='. They convert nothing, like JavaScript's '===' and '!=='.")
              .at("==|!= HERE =", "< HERE >"),
          hint("Lox has no '...' or '*' for any number of values. Pass a list, and join two with '+'.")
              .orIfStrict("A function takes a fixed number of arguments.")
              .at("(|[|, HERE *", "HERE . . ."),
          hint("Write pow(a, b).")
              .orIfStrict("Strict mode has no powers. Multiply.")
              .at("* HERE *|*="),
          hint("Write 'a or b'. It gives b if a is nil or false.").at("? HERE ?", "HERE ? ?"),
          hint("Write 'a and a.b'. It gives nil if a is nil.").at("? HERE . NAME", "HERE ? . NAME"),
          hint("Lox has no 'new'. Call the class: Point(1, 2).").at("new HERE NAME"),
          hint("Write '!' for 'not'.").at("not HERE NAME|KEYWORD"),
          hint("Write '==' for 'is', and '!=' for 'is not'.").at("ANY HERE is"),
          hint("Write map.has(x) or set.has(x), and list.contains(x) or text.contains(x).")
              .orIfStrict("Strict mode has no collections.")
              .at("ANY HERE in", "ANY HERE not in"),
          hint("Write type(v), or isInstance(v, Class).")
              .orIfStrict("Strict mode can't ask for a value's type.")
              .at("ANY HERE instanceof", "typeof HERE NAME|KEYWORD|NUMBER|STRING"),
          hint("Write map.remove(key) or list.removeAt(index).")
              .orIfStrict("Strict mode can't delete anything.")
              .at("del|delete HERE NAME|this"),
          hint("Write assert(condition).")
              .orIfStrict("Strict mode has no assertions.")
              .at("assert HERE NAME|KEYWORD|NUMBER"),
          hint("Write xs.map(fun (x) { return x * 2; }), and xs.filter(...).")
              .orIfStrict("Write a 'for' loop.")
              .at("[|( ... HERE for ... in"),
          hint("Write 'condition ? a : b'.")
              .orIfStrict("Write an 'if' statement.")
              .at("=|return|print|(|, ... HERE if ... else"),
          SLICES.at("HERE :").withMessage("after index"),
          SLICES.at("NAME|]|) [ HERE :"),
          hint("A tuple as a key has its own parentheses: grid[(x, y)].")
              .at("HERE ,")
              .withMessage("after index"),
          MAPS.at("{ STRING HERE :"),
          MAPS.at("=|(|[|,|:|return|print HERE {").withMessage("Expect expression"),
          hint("A tuple has two elements or more, and no comma follows the last argument of a call.")
              .orIfStrict("No comma follows the last argument of a call.")
              .at("( HERE )", ", HERE )")
              .withMessage("Expect expression"),
          hint("A number has digits on both sides of its point: 0.5, 1.0.")
              .at("HERE . NUMBER", "NUMBER . HERE"));

  private ExpressionHabits() {}
}
