package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Transcoder;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.values.Utf8;
import org.jspecify.annotations.Nullable;

/** What {@code regex.compile} returns. TRegex counts in bytes, and this in code points. */
public final class LoxRegex extends LoxObject {
  public static final Type TYPE = Type.withProperties("regex");

  private final LoxString pattern;
  private final SearchRootNode searcher;
  final CompiledPattern compiled;

  // The last text that was searched, so that a loop of find(s, from) converts it only once.
  private @Nullable LoxString lastSubject;
  private @Nullable TruffleString converted;

  LoxRegex(LoxString pattern, CompiledPattern compiled, SearchRootNode searcher) {
    this.pattern = pattern;
    this.compiled = compiled;
    this.searcher = searcher;
  }

  @TruffleBoundary
  public boolean test(LoxString subject, Node location) {
    return searcher.test(this, subject, location);
  }

  /** The first match at or after an index. */
  @TruffleBoundary
  public @Nullable LoxMatch find(LoxString subject, int from, Node location) {
    return searcher.find(this, subject, Transcoder.byteOffsetOf(subject, from), from, location);
  }

  /** After an empty match it moves on by a character, or it would find that one again. */
  @TruffleBoundary
  public @Nullable LoxMatch findAfter(LoxString subject, LoxMatch previous, Node location) {
    TruffleSafepoint.poll(location);
    int offset = previous.endOffset();
    if (offset > previous.startOffset()) {
      return searcher.find(this, subject, offset, previous.end(), location);
    }
    return offset == subject.byteLength()
        ? null
        : searcher.find(
            this,
            subject,
            offset + Utf8.widthAfter(subject.byteAt(offset)),
            previous.start() + 1,
            location);
  }

  /** The same UTF-8, as TRegex takes it. */
  TruffleString convert(LoxString subject, TruffleString.FromByteArrayNode fromBytes) {
    if (converted == null || subject != lastSubject) {
      converted =
          fromBytes.execute(
              Transcoder.sharedBytes(subject), TruffleString.Encoding.UTF_8, /* copy= */ false);
      lastSubject = subject;
    }
    return converted;
  }

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  public String toString() {
    return "<regex " + pattern + ">";
  }
}
