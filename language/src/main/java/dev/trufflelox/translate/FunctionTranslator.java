package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.FunctionBodyNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.control.ExpressionStatementNode;
import dev.trufflelox.nodes.control.OptionalArgumentNode;
import dev.trufflelox.nodes.control.StackCheckNode;
import dev.trufflelox.nodes.declaration.ClassNode;
import dev.trufflelox.nodes.declaration.ClosureNode;
import dev.trufflelox.nodes.declaration.SuperclassNodeGen;
import dev.trufflelox.nodes.root.FunctionRootNode;
import dev.trufflelox.nodes.variable.ReadArgumentNode;
import dev.trufflelox.resolve.FunctionScope;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.FunctionCode;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.MethodKind;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Stmt;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates one function, or a top level, and the functions and classes that it declares. */
final class FunctionTranslator {
  private static final String TOP_LEVEL = "script";

  final Translator file;
  final FrameLayout frame;
  final Outliner outliner = new Outliner();
  final VariableTranslator variables;
  final ExpressionTranslator expressions;
  private final StatementTranslator statements;

  FunctionTranslator(Translator file, FrameLayout frame) {
    this.file = file;
    this.frame = frame;
    this.variables = new VariableTranslator(file, frame);
    this.expressions = new ExpressionTranslator(this);
    this.statements = new StatementTranslator(this);
  }

  /** A program's value is that of its last statement, if that is an expression. */
  FunctionCode topLevel(Program program) {
    List<Stmt> body = new ArrayList<>(program.statements());
    if (!body.isEmpty() && body.get(body.size() - 1) instanceof Stmt.Expression last) {
      body.set(body.size() - 1, new Stmt.Return(last.span(), last.expression(), last.span()));
    }
    return code(TOP_LEVEL, Arity.NONE, statements.block(List.of(), body, 0), program.span());
  }

  private FunctionCode function(FunctionDefinition definition) {
    FunctionScope scope = frame.scope();
    Variable receiver = scope.thisVariable();
    if (receiver != null) {
      frame.leaveInArgument(receiver, Arguments.RECEIVER);
    }
    List<StatementNode> prologue = new ArrayList<>();
    int required = 0;
    for (Variable parameter : scope.parameters()) {
      int index = Arguments.FIRST + parameter.parameterIndex();
      Expr defaultValue = definition.parameters().get(parameter.parameterIndex()).defaultValue();
      if (defaultValue != null) {
        ExpressionNode value = new OptionalArgumentNode(index, expressions.translate(defaultValue));
        prologue.add(moveToSlot(parameter, value));
        continue;
      }
      required++;
      if (parameter.isReassigned()) {
        prologue.add(moveToSlot(parameter, new ReadArgumentNode(index)));
      } else {
        frame.leaveInArgument(parameter, index);
      }
    }
    StatementNode body = statements.block(prologue, definition.body().statements(), 0);
    Name name = definition.name();
    Arity arity = new Arity(required, scope.parameters().size());
    return code(name == null ? null : name.text(), arity, body, definition.span());
  }

  private StatementNode moveToSlot(Variable parameter, ExpressionNode value) {
    frame.assignSlot(parameter);
    return new ExpressionStatementNode(variables.declare(parameter, value));
  }

  private FunctionCode code(@Nullable String name, Arity arity, StatementNode body, Span span) {
    FunctionScope scope = frame.scope();
    boolean isInitializer = scope.kind() == FunctionScope.Kind.INITIALIZER;
    StatementNode checked = statements.hasSeenTry() ? new StackCheckNode(body) : body;
    FunctionRootNode root =
        new FunctionRootNode(
            file.language,
            frame.descriptor(),
            at(span, new FunctionBodyNode(checked, isInitializer)),
            rootName(name),
            file.section(span));
    return new FunctionCode(name, arity, scope.thisVariable() != null, root.getCallTarget());
  }

  /** Traces and tools know a function by this name alone, so only a top level is "script". */
  private String rootName(@Nullable String name) {
    if (name == null) {
      return "<fn>";
    }
    return name.equals(TOP_LEVEL) && frame.scope() != file.resolution.script() ? name + "()" : name;
  }

  ClosureNode closure(FunctionDefinition definition) {
    FunctionScope inner = file.resolution.function(definition);
    ExpressionNode[] captures = new ExpressionNode[inner.captures().size()];
    for (int i = 0; i < captures.length; i++) {
      captures[i] = variables.readPlace(inner.captures().get(i));
    }
    FrameLayout innerFrame = new FrameLayout(inner, frame);
    return new ClosureNode(new FunctionTranslator(file, innerFrame).function(definition), captures);
  }

  ExpressionNode classOf(Stmt.ClassDeclaration stmt) {
    ExpressionNode superclass = superclassOf(stmt);
    List<ClassDeclaration.Method> declared = new ArrayList<>();
    ClosureNode[] methods = new ClosureNode[stmt.methods().size()];
    for (Stmt.ClassDeclaration.Method method : stmt.methods()) {
      methods[declared.size()] = closure(method.function());
      declared.add(
          new ClassDeclaration.Method(
              file.symbol(method.name()),
              method.kind() == MethodKind.STATIC,
              method.kind() == MethodKind.GETTER));
    }
    List<Symbol> fields = new ArrayList<>();
    for (String field : file.resolution.fieldNames(stmt)) {
      fields.add(file.language.intern(field));
    }
    ClassDeclaration declaration =
        new ClassDeclaration(stmt.name().text(), declared, fields, file.section(stmt.span()));
    frame.addClass(declaration);
    return new ClassNode(declaration, superclass, methods);
  }

  private @Nullable ExpressionNode superclassOf(Stmt.ClassDeclaration stmt) {
    Expr named = stmt.superclass();
    Variable holder = file.resolution.superVariable(stmt);
    if (named == null || holder == null) {
      return null;
    }
    frame.assignSlot(holder);
    return variables.declare(
        holder, at(named.span(), SuperclassNodeGen.create(expressions.translate(named))));
  }
}
