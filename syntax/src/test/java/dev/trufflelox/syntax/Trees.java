package dev.trufflelox.syntax;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** Parses for the tests, and writes trees as s-expressions. */
final class Trees {
  private Trees() {}

  static Program parse(String source) {
    Program program = Parser.parse(source, ParseOptions.DEFAULT);
    assertEquals(List.of(), program.errors());
    return program;
  }

  static Expr expression(String source) {
    return ((Stmt.Expression) parse(source + ";").statements().get(0)).expression();
  }

  static List<String> errors(String source, ParseOptions options) {
    return Parser.parse(source, options).errors().stream().map(CompileError::text).toList();
  }

  static String text(String source, Span span) {
    return span.textIn(source);
  }

  static String show(Object node) {
    if (node instanceof List<?> list) {
      return list.stream().map(Trees::show).collect(joining(" ", "[", "]"));
    } else if (node instanceof Name name) {
      return name.isMissing() ? "?" : name.text();
    } else if (node instanceof FunctionDefinition.Parameter parameter
        && parameter.defaultValue() == null) {
      return show(parameter.name());
    } else if (node instanceof Expr.Variable variable) {
      return show(variable.name());
    } else if (node instanceof Expr.StringLiteral string) {
      return '"' + string.value() + '"';
    } else if (node instanceof Stmt.Expression statement) {
      return show(statement.expression());
    } else if (node instanceof Record record) {
      return showComponents(record);
    }
    return node == null ? "_" : node.toString();
  }

  private static String showComponents(Record record) {
    List<String> parts = new ArrayList<>(List.of(record.getClass().getSimpleName()));
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        if (component.getType() != Span.class) {
          parts.add(show(component.getAccessor().invoke(record)));
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(component.toString(), e);
      }
    }
    return "(" + String.join(" ", parts) + ")";
  }
}
