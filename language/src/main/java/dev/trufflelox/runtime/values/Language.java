package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleLanguage.LanguageReference;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The language as the runtime sees it. {@code LoxLanguage} implements it, and depends on every
 * other package, so they use this interface and the dependencies run one way.
 */
public interface Language {
  String ID = "lox";

  /** Truffle identifies a language by its registered class. */
  Class<? extends TruffleLanguage<?>> CLASS = LoxLanguage.class;

  LanguageReference<? extends Language> CURRENT = LanguageReference.create(LoxLanguage.class);

  /** In compiled code, the language of a node is a constant. Without a node it is looked up. */
  static Language get(@Nullable Node node) {
    return CURRENT.get(node);
  }

  /** This object, for the constructor of a {@code RootNode}. */
  TruffleLanguage<?> asTruffleLanguage();

  /** The one symbol for a name, so that names compare by identity. */
  Symbol intern(String text);

  /** Whether code runs in one context only, and so may be compiled for that context's values. */
  boolean isSingleContext();

  boolean isStrict();

  Tables tables();

  Library library();

  /** The current context's access to the host. */
  Env env();

  /** The current context's recent strings from the host. */
  HostStrings hostStrings();

  /** Calls a method with no arguments, for code that has no node to make the call with. */
  Object callMethod(LoxCallable method, Object receiver, @Nullable Node location);

  /** What the source alone suggests of an error there, such as a raw string taken for an escape. */
  @Nullable String hintAbout(SourceSection place);

  /** Whether a debugger is attached to the engine. */
  boolean isBeingDebugged();

  IncomingCallNode createIncomingCall();

  IncomingCallNode uncachedIncomingCall();
}
