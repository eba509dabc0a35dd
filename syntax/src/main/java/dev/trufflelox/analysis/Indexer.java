package dev.trufflelox.analysis;

import dev.trufflelox.analysis.Occurrence.Definition;
import dev.trufflelox.analysis.Occurrence.Use;
import dev.trufflelox.resolve.Resolution;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Stmt;
import dev.trufflelox.syntax.TreeWalker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the definitions and uses in a resolved tree. */
final class Indexer extends TreeWalker {
  private final Resolution resolution;
  private final List<Occurrence> found = new ArrayList<>();
  private @Nullable Definition container;

  private Indexer(Resolution resolution) {
    this.resolution = resolution;
  }

  static SymbolIndex index(Program program, Resolution resolution) {
    Indexer indexer = new Indexer(resolution);
    try {
      indexer.walkStatements(program.statements());
    } catch (StackOverflowError e) {
      // As in the parser and the resolver, nesting that is too deep for this thread ends the work.
    }
    indexer.found.removeIf(occurrence -> occurrence.name().isMissing());
    return new SymbolIndex(program.source(), indexer.found);
  }

  @Override
  public @Nullable Void visitVarDeclaration(Stmt.VarDeclaration stmt) {
    FunctionDefinition function =
        stmt.target() instanceof Name ? functionIn(stmt.initializer()) : null;
    for (Name name : stmt.target().names()) {
      define(name, Definition.Kind.VARIABLE, stmt.span(), function);
    }
    return super.visitVarDeclaration(stmt);
  }

  @Override
  public @Nullable Void visitFunctionDeclaration(Stmt.FunctionDeclaration stmt) {
    defineFunction(stmt.name(), Definition.Kind.FUNCTION, stmt.function());
    return null;
  }

  @Override
  public @Nullable Void visitClassDeclaration(Stmt.ClassDeclaration stmt) {
    Definition outer = container;
    container = define(stmt.name(), Definition.Kind.CLASS, stmt.span(), null);
    walk(stmt.superclass());
    for (Stmt.ClassDeclaration.Method method : stmt.methods()) {
      Definition.Kind kind =
          switch (method.kind()) {
            case INSTANCE -> Definition.Kind.METHOD;
            case GETTER -> Definition.Kind.GETTER;
            case STATIC -> Definition.Kind.STATIC_METHOD;
          };
      defineFunction(method.name(), kind, method.function());
    }
    container = outer;
    return null;
  }

  private void defineFunction(Name name, Definition.Kind kind, FunctionDefinition function) {
    Definition outer = container;
    container = define(name, kind, function.span(), function);
    visitFunction(function);
    container = outer;
  }

  @Override
  protected @Nullable Void visitFunction(FunctionDefinition function) {
    for (FunctionDefinition.Parameter parameter : function.parameters()) {
      define(parameter.name(), Definition.Kind.PARAMETER, parameter.name().span(), null);
    }
    return super.visitFunction(function);
  }

  @Override
  public @Nullable Void visitImport(Stmt.Import stmt) {
    define(stmt.name(), Definition.Kind.IMPORT, stmt.span(), null);
    return null;
  }

  @Override
  public @Nullable Void visitForIn(Stmt.ForIn stmt) {
    for (Name name : stmt.target().names()) {
      define(name, Definition.Kind.VARIABLE, name.span(), null);
    }
    return super.visitForIn(stmt);
  }

  @Override
  protected void visitCatch(Stmt.Try.Catch clause) {
    define(clause.variable(), Definition.Kind.VARIABLE, clause.variable().span(), null);
    super.visitCatch(clause);
  }

  @Override
  public @Nullable Void visitVariable(Expr.Variable expr) {
    found.add(new Use(expr.name(), variable(expr.name()), Use.Access.READ));
    return null;
  }

  @Override
  public @Nullable Void visitSuper(Expr.Super expr) {
    useMember(expr.method(), Use.Access.READ);
    return null;
  }

  @Override
  protected void visitLink(Expr.Link link) {
    if (link instanceof Expr.Property property) {
      useMember(property.name(), Use.Access.READ);
    }
    super.visitLink(link);
  }

  @Override
  public @Nullable Void visitAssign(Expr.Assign expr) {
    Use.Access access = expr.operator() == null ? Use.Access.WRITE : Use.Access.UPDATE;
    if (expr.target() instanceof Expr.Variable target) {
      found.add(new Use(target.name(), variable(target.name()), access));
    } else if (expr.target() instanceof Expr.Property target) {
      walk(target.object());
      if (access == Use.Access.WRITE) {
        define(target.name(), Definition.Kind.FIELD, expr.span(), functionIn(expr.value()));
      } else {
        useMember(target.name(), access);
      }
    } else {
      walk(expr.target());
    }
    return walk(expr.value());
  }

  private Definition define(
      Name name, Definition.Kind kind, Span extent, @Nullable FunctionDefinition function) {
    Symbol symbol =
        switch (kind) {
          case METHOD, GETTER, STATIC_METHOD, FIELD -> new Symbol.Member(name.text());
          case VARIABLE, PARAMETER, FUNCTION, CLASS, IMPORT -> variable(name);
        };
    Definition definition = new Definition(name, symbol, kind, extent, container, function);
    found.add(definition);
    return definition;
  }

  private void useMember(Name name, Use.Access access) {
    found.add(new Use(name, new Symbol.Member(name.text()), access));
  }

  private Symbol variable(Name name) {
    Variable local = resolution.variable(name);
    return local == null ? new Symbol.Global(name.text()) : new Symbol.Local(local);
  }

  private static @Nullable FunctionDefinition functionIn(@Nullable Expr value) {
    return value instanceof Expr.FunctionLiteral literal ? literal.function() : null;
  }
}
