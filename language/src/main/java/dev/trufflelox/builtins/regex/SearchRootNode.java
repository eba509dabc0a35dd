package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.strings.TruffleString;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search. TRegex is another Truffle language, so this talks to it through interop. Those
 * messages cost more than the search unless Graal compiles them away, and with a call target of its
 * own that is done once, for every pattern and call site.
 */
final class SearchRootNode extends RootNode {
  /** The offset for a search that asks only whether there is a match. */
  private static final int ONLY_TEST = -1;

  @Child private InteropLibrary regexes = InteropLibrary.getFactory().createDispatched(1);
  @Child private InteropLibrary results = InteropLibrary.getFactory().createDispatched(1);
  @Child private InteropLibrary lazyResults = InteropLibrary.getFactory().createDispatched(1);

  @Child
  private TruffleString.FromByteArrayNode fromBytes = TruffleString.FromByteArrayNode.create();

  SearchRootNode(Language language) {
    super(language.asTruffleLanguage());
  }

  boolean test(LoxRegex regex, LoxString subject, Node location) {
    return (Boolean) getCallTarget().call(location, new Search(regex, subject, ONLY_TEST, 0));
  }

  /** The first match from a place on, which is given both in bytes and in code points. */
  @Nullable LoxMatch find(LoxRegex regex, LoxString subject, int offset, int index, Node location) {
    return getCallTarget().call(location, new Search(regex, subject, offset, index))
            instanceof LoxMatch match
        ? match
        : null;
  }

  private record Search(LoxRegex regex, LoxString subject, int offset, int index) {}

  @Override
  public Object execute(VirtualFrame frame) {
    Search search = (Search) frame.getArguments()[0];
    try {
      Object result =
          run(
              search.regex.compiled.regex,
              search.regex.convert(search.subject, fromBytes),
              search.offset);
      if (result instanceof Boolean) {
        return result;
      }
      return (boolean) results.readMember(result, "isMatch") ? matchOf(result, search) : Nil.NIL;
    } catch (InteropException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  /** The boundary keeps each pattern's automaton, which is compiled by itself, out of this code. */
  @TruffleBoundary
  private Object run(Object regex, TruffleString subject, int offset) throws InteropException {
    if (offset == ONLY_TEST) {
      return regexes.invokeMember(regex, "execBoolean", subject, 0);
    }
    Object result = regexes.invokeMember(regex, "exec", subject, offset);
    // TRegex may run a second automaton for the groups, when first asked about one.
    lazyResults.invokeMember(result, "getStart", 0);
    return result;
  }

  private LoxMatch matchOf(Object result, Search search) throws InteropException {
    CompiledPattern pattern = search.regex.compiled;
    int[] bounds = new int[2 * pattern.groupCount];
    for (int group = 0; group < pattern.groupCount; group++) {
      bounds[2 * group] = (int) results.invokeMember(result, "getStart", group);
      bounds[2 * group + 1] = (int) results.invokeMember(result, "getEnd", group);
    }
    int start = search.index + search.subject.countCodePoints(search.offset, bounds[0]);
    return new LoxMatch(pattern, search.subject, bounds, start);
  }

  @Override
  public String toString() {
    return "regex search";
  }

  @Override
  public boolean isInternal() {
    return true;
  }
}
