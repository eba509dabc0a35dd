package dev.trufflelox.translate;

import static dev.trufflelox.translate.Translator.at;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.Jump;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.control.BlockNode;
import dev.trufflelox.nodes.control.BranchNode;
import dev.trufflelox.nodes.control.ExpressionStatementNode;
import dev.trufflelox.nodes.control.ForInNode;
import dev.trufflelox.nodes.control.IfNode;
import dev.trufflelox.nodes.control.IterationFactory;
import dev.trufflelox.nodes.control.JumpNode;
import dev.trufflelox.nodes.control.PrintNode;
import dev.trufflelox.nodes.control.ReturnNode;
import dev.trufflelox.nodes.control.ThrowNode;
import dev.trufflelox.nodes.control.TryBlockNode;
import dev.trufflelox.nodes.control.TryCatchNode;
import dev.trufflelox.nodes.control.TryFinallyNode;
import dev.trufflelox.nodes.control.UnseenBranches;
import dev.trufflelox.nodes.control.WhileNode;
import dev.trufflelox.nodes.declaration.ImportNode;
import dev.trufflelox.nodes.expression.ConstantNode;
import dev.trufflelox.nodes.variable.ReadLocalNode;
import dev.trufflelox.nodes.variable.WriteLocalNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Pattern;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Translates statements. One that contains others is placed at its header alone, so that coverage
 * and breakpoints do not take it for the lines inside.
 */
final class StatementTranslator implements Stmt.Visitor<StatementNode> {
  private final FunctionTranslator function;
  private final FrameLayout frame;
  private final VariableTranslator variables;
  private final ExpressionTranslator expressions;
  private final PatternTranslator patterns;
  private final Outliner outliner;
  private final UnseenBranches unseenBranches = new UnseenBranches();
  private boolean hasSeenTry;

  StatementTranslator(FunctionTranslator function) {
    this.function = function;
    this.frame = function.frame;
    this.variables = function.variables;
    this.expressions = function.expressions;
    this.patterns = new PatternTranslator(function);
    this.outliner = function.outliner;
  }

  /** Runs the prologue and then the body, after which the slots from the first on are free. */
  StatementNode block(List<StatementNode> prologue, List<Stmt> body, int firstSlot) {
    List<Outliner.Measured> measured = new ArrayList<>();
    for (Stmt stmt : body) {
      int before = outliner.startMeasuring();
      StatementNode node = stmt.accept(this);
      measured.add(new Outliner.Measured(node, outliner.stopMeasuring(before), frame.usedSlots()));
    }
    List<StatementNode> nodes = new ArrayList<>(prologue);
    nodes.addAll(outliner.arrange(measured));
    return close(nodes, firstSlot);
  }

  private StatementNode close(List<StatementNode> nodes, int firstSlot) {
    int endSlot = frame.usedSlots();
    frame.freeSlotsFrom(firstSlot);
    return nodes.size() == 1 && firstSlot == endSlot
        ? nodes.get(0)
        : new BlockNode(nodes, firstSlot, endSlot);
  }

  /** A branch or a loop's body, with its own temporary slots even if it has no braces. */
  private StatementNode nested(Stmt stmt) {
    return block(List.of(), List.of(stmt), frame.usedSlots());
  }

  /** Declares the variables of a loop or a catch clause, which are new each time. */
  private StatementNode declareInHeader(Pattern target, ExpressionNode value) {
    patterns.prepare(target);
    return patterns.declare(target, value, /* isInLoopHeader= */ true);
  }

  private StatementNode loop(
      ExpressionNode condition, Stmt body, @Nullable ExpressionNode increment, int outerSlots) {
    int before = outliner.startMeasuring();
    StatementNode loop = new WhileNode(condition, nested(body), increment, outerSlots);
    outliner.addLoop(outliner.stopMeasuring(before));
    return loop;
  }

  private StatementNode declaration(Span span, Name name, ExpressionNode value) {
    return at(span, new ExpressionStatementNode(variables.declare(name, value)));
  }

  private ExpressionNode valueOrNil(@Nullable Expr expr) {
    return expr == null ? new ConstantNode(Nil.NIL) : expressions.translate(expr);
  }

  @Override
  public StatementNode visitExpression(Stmt.Expression stmt) {
    return at(stmt.span(), new ExpressionStatementNode(expressions.translate(stmt.expression())));
  }

  @Override
  public StatementNode visitPrint(Stmt.Print stmt) {
    return at(stmt.span(), new PrintNode(expressions.translate(stmt.value())));
  }

  @Override
  public StatementNode visitVarDeclaration(Stmt.VarDeclaration stmt) {
    patterns.prepare(stmt.target());
    ExpressionNode value = valueOrNil(stmt.initializer());
    return at(stmt.span(), patterns.declare(stmt.target(), value, /* isInLoopHeader= */ false));
  }

  @Override
  public StatementNode visitFunctionDeclaration(Stmt.FunctionDeclaration stmt) {
    variables.prepare(stmt.name());
    Span header = stmt.span().through(stmt.name().span());
    return declaration(header, stmt.name(), function.closure(stmt.function()));
  }

  @Override
  public StatementNode visitClassDeclaration(Stmt.ClassDeclaration stmt) {
    variables.prepare(stmt.name());
    Span header = stmt.span().through(stmt.name().span());
    return declaration(header, stmt.name(), function.classOf(stmt));
  }

  @Override
  public StatementNode visitImport(Stmt.Import stmt) {
    variables.prepare(stmt.name());
    return declaration(stmt.span(), stmt.name(), new ImportNode(stmt.path().value()));
  }

  @Override
  public StatementNode visitBlock(Stmt.Block stmt) {
    StatementNode block = block(List.of(), stmt.statements(), frame.usedSlots());
    // An empty block counts as a statement, so that a statement limit stops `for (;;) {}`.
    return stmt.statements().isEmpty() ? at(stmt.span(), block) : block;
  }

  @Override
  public StatementNode visitIf(Stmt.If stmt) {
    List<Stmt.If.Branch> given = stmt.branches();
    BranchNode[] branches = new BranchNode[given.size() + (stmt.otherwise() == null ? 0 : 1)];
    int largest = 0;
    for (int i = 0; i < branches.length; i++) {
      int before = outliner.startMeasuring();
      branches[i] =
          i < given.size()
              ? branch(expressions.translate(given.get(i).condition()), given.get(i).body())
              : branch(null, Objects.requireNonNull(stmt.otherwise()));
      largest = Math.max(largest, outliner.stopMeasuring(before));
    }
    outliner.add(largest);
    return at(
        stmt.span().through(given.get(0).condition().span()), new IfNode(branches, unseenBranches));
  }

  private BranchNode branch(@Nullable ExpressionNode condition, Stmt body) {
    int outerSlots = frame.usedSlots();
    return new BranchNode(condition, nested(body), unseenBranches, outerSlots);
  }

  @Override
  public StatementNode visitWhile(Stmt.While stmt) {
    int outerSlots = frame.usedSlots();
    ExpressionNode condition = expressions.translate(stmt.condition());
    return at(
        stmt.span().through(stmt.condition().span()),
        loop(condition, stmt.body(), null, outerSlots));
  }

  @Override
  public StatementNode visitFor(Stmt.For stmt) {
    int firstSlot = frame.usedSlots();
    List<StatementNode> nodes = new ArrayList<>();
    if (stmt.initializer() != null) {
      nodes.add(stmt.initializer().accept(this));
    }
    int outerSlots = frame.usedSlots();
    ExpressionNode condition =
        stmt.condition() == null ? new ConstantNode(true) : expressions.translate(stmt.condition());
    ExpressionNode increment =
        stmt.increment() == null ? null : expressions.translate(stmt.increment());
    // Placed at the condition, where the initializer's variable is in scope.
    Span header = stmt.condition() == null ? keywordOf(stmt, "for") : stmt.condition().span();
    nodes.add(at(header, loop(condition, stmt.body(), increment, outerSlots)));
    return close(nodes, firstSlot);
  }

  @Override
  public StatementNode visitForIn(Stmt.ForIn stmt) {
    Span header = stmt.span().through(stmt.iterable().span());
    int cursor = frame.newSlot();
    ExpressionNode iterable = expressions.translate(stmt.iterable());
    ExpressionNode start =
        at(stmt.iterable().span(), IterationFactory.StartNodeGen.create(iterable));
    int outerSlots = frame.usedSlots();
    ExpressionNode hasNext = IterationFactory.HasNextNodeGen.create(new ReadLocalNode(cursor));
    ExpressionNode next = IterationFactory.NextNodeGen.create(new ReadLocalNode(cursor));
    int before = outliner.startMeasuring();
    StatementNode declaration = declareInHeader(stmt.target(), next);
    StatementNode body = nested(stmt.body());
    int variable =
        stmt.target() instanceof Name name ? variables.plainSlotOf(name) : ForInNode.NO_SLOT;
    StatementNode loop =
        new ForInNode(cursor, variable, frame.usedSlots(), hasNext, declaration, body);
    frame.freeSlotsFrom(outerSlots);
    outliner.addLoop(outliner.stopMeasuring(before));
    List<StatementNode> nodes =
        List.of(new ExpressionStatementNode(new WriteLocalNode(cursor, start)), loop);
    return at(header, close(nodes, cursor));
  }

  @Override
  public StatementNode visitBreak(Stmt.Break stmt) {
    return at(stmt.span(), new JumpNode(Jump.BREAK));
  }

  @Override
  public StatementNode visitContinue(Stmt.Continue stmt) {
    return at(stmt.span(), new JumpNode(Jump.CONTINUE));
  }

  @Override
  public StatementNode visitReturn(Stmt.Return stmt) {
    return at(stmt.span(), new ReturnNode(valueOrNil(stmt.value())));
  }

  @Override
  public StatementNode visitThrow(Stmt.Throw stmt) {
    ExpressionNode value = expressions.translate(stmt.value());
    return at(
        stmt.span(), stmt.keyword(), new ThrowNode(value, stmt.value() instanceof Expr.Variable));
  }

  @Override
  public StatementNode visitTry(Stmt.Try stmt) {
    hasSeenTry = true;
    StatementNode node = visitBlock(stmt.body());
    Stmt.Try.Catch clause = stmt.catchClause();
    if (clause != null) {
      int caught = frame.newSlot();
      ExpressionNode value = new ReadLocalNode(caught);
      StatementNode handler =
          block(List.of(declareInHeader(clause.variable(), value)), List.of(clause.body()), caught);
      node = new TryCatchNode(at(stmt.body().span(), new TryBlockNode(node)), caught, handler);
    }
    if (stmt.finallyBlock() != null) {
      node = new TryFinallyNode(node, visitBlock(stmt.finallyBlock()));
    }
    return at(keywordOf(stmt, "try"), node);
  }

  boolean hasSeenTry() {
    return hasSeenTry;
  }

  private static Span keywordOf(Stmt stmt, String keyword) {
    return new Span(stmt.span().start(), stmt.span().start() + keyword.length());
  }
}
