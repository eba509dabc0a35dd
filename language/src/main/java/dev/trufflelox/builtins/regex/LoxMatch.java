package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;
import org.jspecify.annotations.Nullable;

/** What a regex has found. It cuts out the texts only when they are asked for. */
public final class LoxMatch extends LoxObject {
  public static final Type TYPE = Type.withProperties("match");

  private final CompiledPattern pattern;
  private final LoxString subject;

  /** The offsets in bytes of each group's start and end, or -1 for one that took no part. */
  private final int[] bounds;

  private final int start;
  private @Nullable LoxList groups;
  private @Nullable LoxMap named;

  LoxMatch(CompiledPattern pattern, LoxString subject, int[] bounds, int start) {
    this.pattern = pattern;
    this.subject = subject;
    this.bounds = bounds;
    this.start = start;
  }

  public int start() {
    return start;
  }

  @TruffleBoundary
  public int end() {
    return start + subject.countCodePoints(startOffset(), endOffset());
  }

  int startOffset() {
    return bounds[0];
  }

  int endOffset() {
    return bounds[1];
  }

  /** A string or nil. Group 0 is the whole match. */
  @TruffleBoundary
  public Object group(int number) {
    int from = bounds[2 * number];
    return from < 0 ? Nil.NIL : subject.sliceBytes(from, bounds[2 * number + 1]);
  }

  /** The first of these groups that took part. */
  Object firstOf(int[] numbers) {
    for (int number : numbers) {
      if (bounds[2 * number] >= 0) {
        return group(number);
      }
    }
    return Nil.NIL;
  }

  public LoxList groups() {
    return groups != null ? groups : cutGroups();
  }

  @TruffleBoundary
  private LoxList cutGroups() {
    Object[] texts = new Object[pattern.groupCount - 1];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = group(i + 1);
    }
    groups = new LoxList(texts);
    return groups;
  }

  public LoxMap named() {
    return named != null ? named : cutNamed();
  }

  @TruffleBoundary
  private LoxMap cutNamed() {
    @Nullable Object[] texts = new Object[pattern.groupsByName.size()];
    int position = 0;
    for (int[] numbers : pattern.groupsByName.values()) {
      texts[position++] = firstOf(numbers);
    }
    named = new LoxMap(pattern.names, LoxMap.NO_NUMBERS, texts);
    return named;
  }

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  public String toString() {
    return "<match \"" + group(0) + "\" at " + start + ">";
  }
}
