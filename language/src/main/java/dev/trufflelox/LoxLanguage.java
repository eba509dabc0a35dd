package dev.trufflelox;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.TruffleLanguage.ContextPolicy;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.debug.Debugger;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.instrumentation.ProvidedTags;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.builtins.StandardLibrary;
import dev.trufflelox.debug.LocalScope;
import dev.trufflelox.debug.SnippetNode;
import dev.trufflelox.embedding.GlobalScope;
import dev.trufflelox.embedding.IncomingDispatchNodeGen;
import dev.trufflelox.embedding.LanguageView;
import dev.trufflelox.nodes.LoxNode;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.nodes.root.ProgramRootNode;
import dev.trufflelox.nodes.warmup.WarmUp;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.ModuleStates;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.HostStrings;
import dev.trufflelox.runtime.values.IncomingCallNode;
import dev.trufflelox.runtime.values.Library;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.Tables;
import dev.trufflelox.syntax.RawStrings;
import dev.trufflelox.tables.Interner;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.translate.Translator;
import java.util.Objects;
import org.graalvm.options.OptionDescriptors;
import org.graalvm.options.OptionValues;
import org.jspecify.annotations.Nullable;

/**
 * Truffle's entry point to Lox. Truffle finds this class by its registration, asks it for a {@link
 * LoxContext} for each polyglot {@code Context}, and gives it source to parse. Parsing returns a
 * call target: a tree of nodes that Truffle interprets, and compiles once it is hot.
 *
 * <p>The context policy is {@code SHARED}, so the contexts of one engine share this object, and
 * with it the parsed and compiled code, the symbols and the shapes. Whatever a program can change
 * must therefore be in the context, and not here or in a node.
 */
@TruffleLanguage.Registration(
    id = LoxLanguage.ID,
    name = "Lox",
    implementationName = "Truffle Lox",
    version = BuildInfo.VERSION,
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
public final class LoxLanguage extends TruffleLanguage<LoxContext> implements NodeLanguage {
  public static final String MIME_TYPE = "application/x-lox";

  private final Interner interner = new Interner();
  private final ModuleStates moduleStates = new ModuleStates();

  // Set before any code is parsed, and the same for all contexts that share this instance.
  @CompilationFinal private boolean isSingleContext = true;
  @CompilationFinal private boolean isStrict;
  @CompilationFinal private Tables tables = LoxOptions.TABLES.getDefaultValue();
  @CompilationFinal private @Nullable Library library;

  private @Nullable WarmUp warmUp;

  public LoxLanguage() {}

  @Override
  protected LoxContext createContext(Env env) {
    OptionValues options = env.getOptions();
    configure(options);
    return new LoxContext(this, env, options.get(LoxOptions.MAX_CALL_DEPTH), moduleStates);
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

  /** Code that a debugger evaluates in a frame. */
  @Override
  protected ExecutableNode parse(InlineParsingRequest request) {
    return new SnippetNode(this, request.getSource(), request.getLocation());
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

  // What the rest of the implementation asks of the language.

  @Override
  public TruffleLanguage<?> asTruffleLanguage() {
    return this;
  }

  @Override
  @TruffleBoundary
  public Symbol intern(String text) {
    return interner.intern(text);
  }

  @Override
  public boolean isSingleContext() {
    return isSingleContext;
  }

  @Override
  public boolean isStrict() {
    return isStrict;
  }

  @Override
  public Tables tables() {
    return tables;
  }

  @Override
  public Library library() {
    return Objects.requireNonNull(library);
  }

  @Override
  public Env env() {
    return LoxContext.get(null).env();
  }

  @Override
  public HostStrings hostStrings() {
    return LoxContext.get(null).hostStrings();
  }

  @Override
  @TruffleBoundary
  public Object callMethod(LoxCallable method, Object receiver, @Nullable Node location) {
    return DispatchNode.callUncached(method, Arguments.allocate(receiver, 0), location);
  }

  @Override
  public @Nullable String hintAbout(SourceSection place) {
    Source source = place.getSource();
    return ID.equals(source.getLanguage())
        ? RawStrings.hintAt(
            source.getCharacters().toString(), place.getCharEndIndex() - 1, isStrict)
        : null;
  }

  @Override
  @TruffleBoundary
  public boolean isBeingDebugged() {
    return Debugger.find(env()).getSessionCount() > 0;
  }

  @Override
  public IncomingCallNode createIncomingCall() {
    return IncomingDispatchNodeGen.create();
  }

  @Override
  public IncomingCallNode uncachedIncomingCall() {
    return IncomingDispatchNodeGen.getUncached();
  }

  @Override
  public @Nullable WarmUp warmUp() {
    return warmUp;
  }

  @Override
  @TruffleBoundary
  public boolean isDebuggable() {
    Env env = env();
    return LoxOptions.DEBUGGABLE.hasBeenSet(env.getOptions())
        ? env.getOptions().get(LoxOptions.DEBUGGABLE)
        : env.getInstruments().containsKey("dap") || env.getInstruments().containsKey("inspect");
  }

  @Override
  public Object localScope(LoxNode node, @Nullable MaterializedFrame frame) {
    return new LocalScope(node, frame);
  }
}
