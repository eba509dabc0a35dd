package dev.trufflelox.nodes.root;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.RootNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.Rethrows;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.FunctionCode;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.variables.Globals;
import dev.trufflelox.runtime.variables.Linkage;

/** What parsing returns. It finds the file's globals in the current context, and runs the file. */
public final class ProgramRootNode extends RootNode {
  private final FunctionCode script;
  private final Linkage linkage;
  @Child private DirectCallNode call;
  @CompilationFinal private boolean discardsValue;

  public ProgramRootNode(Language language, FunctionCode script, Linkage linkage) {
    super(language.asTruffleLanguage());
    this.script = script;
    this.linkage = linkage;
    this.call = DirectCallNode.create(script.target());
  }

  /** For the source option {@code lox.DiscardValue}. Call it before the first run. */
  public void discardValue() {
    discardsValue = true;
  }

  /** An import passes the module's own {@link Globals}. */
  @Override
  public Object execute(VirtualFrame frame) {
    LoxContext context = LoxContext.get(this);
    context.checkNotExited(this);
    Object[] given = frame.getArguments();
    Globals globals = given.length > 0 && given[0] instanceof Globals own ? own : context.globals();
    Object[] arguments = Arguments.allocate(Nil.NIL, 0);
    arguments[Arguments.FUNCTION] =
        new LoxFunction(script, LoxFunction.NO_CAPTURES, linkage.link(globals));
    try {
      Object value = call.call(arguments);
      context.console().flush(this);
      return discardsValue ? true : FromLox.convert(value);
    } catch (LoxError error) {
      boolean isImport = globals != context.globals();
      throw isImport ? error : Rethrows.asFirstThrown(error);
    } catch (StackOverflowError e) {
      throw LoxContext.stackOverflow(this);
    } finally {
      context.console().flushQuietly();
    }
  }

  @Override
  public boolean isInternal() {
    return true;
  }

  @Override
  public String getName() {
    return "program";
  }

  @Override
  public String toString() {
    return getName();
  }
}
