package dev.trufflelox;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.TruffleLanguage.ContextPolicy;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleLanguage.LanguageReference;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.instrumentation.ProvidedTags;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.builtins.StandardLibrary;
import dev.trufflelox.debug.LocalScope;
import dev.trufflelox.debug.SnippetNode;
import dev.trufflelox.interop.exports.GlobalScope;
import dev.trufflelox.interop.exports.LanguageView;
import dev.trufflelox.nodes.LoxNode;
import dev.trufflelox.nodes.ProgramRootNode;
import dev.trufflelox.nodes.warmup.WarmUp;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.Tables;
import dev.trufflelox.runtime.functions.Library;
import dev.trufflelox.tables.Interner;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.translate.Translator;
import java.util.Objects;
import org.graalvm.options.OptionDescriptors;
import org.graalvm.options.OptionValues;
import org.jspecify.annotations.Nullable;

/**
 * Lox for Truffle. The contexts of one engine share an instance, and with it parsed and compiled
 * code, symbols and shapes. What a program can change is in {@link LoxContext}.
 */
@TruffleLanguage.Registration(
    id = LoxLanguage.ID,
    name = "Lox",
    implementationName = "Truffle Lox",
    version = "0.1.0",
    defaultMimeType = LoxLanguage.MIME_TYPE,
    characterMimeTypes = LoxLanguage.MIME_TYPE,
    fileTypeDetectors = LoxFileDetector.class,
    contextPolicy = ContextPolicy.SHARED)
@ProvidedTags({
  StandardTags.RootTag.class,
  StandardTags.RootBodyTag.class,
  StandardTags.StatementTag.class,
  StandardTags.CallTag.class,
  StandardTags.ExpressionTag.class,
  StandardTags.TryBlockTag.class
})
public final class LoxLanguage extends TruffleLanguage<LoxContext> {
  public static final String ID = "lox";
  public static final String MIME_TYPE = "application/x-lox";

  private static final LanguageReference<LoxLanguage> CURRENT =
      LanguageReference.create(LoxLanguage.class);

  private final Interner interner = new Interner();

  // Set before any code is parsed, and the same for all contexts that share this instance.
  @CompilationFinal private boolean isSingleContext = true;
  @CompilationFinal private boolean isStrict;
  @CompilationFinal private Tables tables = LoxOptions.TABLES.getDefaultValue();
  @CompilationFinal private @Nullable Library library;

  private @Nullable WarmUp warmUp;

  public LoxLanguage() {}

  public static LoxLanguage get(@Nullable Node node) {
    return CURRENT.get(node);
  }

  @Override
  protected LoxContext createContext(Env env) {
    OptionValues options = env.getOptions();
    configure(options);
    return new LoxContext(this, env, options.get(LoxOptions.MAX_CALL_DEPTH));
  }

  private synchronized void configure(OptionValues options) {
    if (library == null) {
      isStrict = options.get(LoxOptions.STRICT);
      tables = options.get(LoxOptions.TABLES);
      warmUp = isSingleContext && options.get(LoxOptions.WARM_UP) ? new WarmUp() : null;
      library = new StandardLibrary(this);
    }
  }

  @Override
  protected void disposeContext(LoxContext context) {
    context.console().dispose();
  }

  @Override
  protected void initializeMultipleContexts() {
    isSingleContext = false;
  }

  @Override
  protected OptionDescriptors getOptionDescriptors() {
    return new LoxOptionsOptionDescriptors();
  }

  @Override
  protected OptionDescriptors getSourceOptionDescriptors() {
    return new OfSourceOptionDescriptors();
  }

  @Override
  protected boolean areOptionsCompatible(OptionValues first, OptionValues second) {
    return first.get(LoxOptions.STRICT).equals(second.get(LoxOptions.STRICT))
        && first.get(LoxOptions.TABLES) == second.get(LoxOptions.TABLES);
  }

  @Override
  protected CallTarget parse(ParsingRequest request) {
    ProgramRootNode program = Translator.translate(this, request.getSource());
    if (request.getOptionValues().get(LoxOptions.OfSource.DISCARD_VALUE)) {
      program.discardValue();
    }
    return program.getCallTarget();
  }

  @Override
  protected Object getScope(LoxContext context) {
    return new GlobalScope(context.globals());
  }

  @Override
  protected Object getLanguageView(LoxContext context, Object value) {
    return new LanguageView(value);
  }

  /** Whoever evaluates interactive source shows its value, as the REPL does. */
  @Override
  protected boolean isVisible(LoxContext context, Object value) {
    return false;
  }

  @TruffleBoundary
  public Symbol intern(String text) {
    return interner.intern(text);
  }

  /** Whether code runs in one context only, and so may be compiled for that context's values. */
  public boolean isSingleContext() {
    return isSingleContext;
  }

  public boolean isStrict() {
    return isStrict;
  }

  /** Null without the option {@code lox.WarmUp}, and on a shared engine. */
  public @Nullable WarmUp warmUp() {
    return warmUp;
  }

  public Tables tables() {
    return tables;
  }

  public Library library() {
    return Objects.requireNonNull(library);
  }

  /** Whether a debugger may yet attach to the code that is running at the node. */
  @TruffleBoundary
  public static boolean isDebuggable(Node node) {
    Env env = LoxContext.get(node).env();
    return LoxOptions.DEBUGGABLE.hasBeenSet(env.getOptions())
        ? env.getOptions().get(LoxOptions.DEBUGGABLE)
        : env.getInstruments().containsKey("dap") || env.getInstruments().containsKey("inspect");
  }

  /** The variables that a debugger sees at a node. */
  public Object localScope(LoxNode node, @Nullable MaterializedFrame frame) {
    return new LocalScope(node, frame);
  }

  /** Code that a debugger evaluates in a frame. */
  @Override
  protected ExecutableNode parse(InlineParsingRequest request) {
    return new SnippetNode(this, request.getSource(), request.getLocation());
  }
}
