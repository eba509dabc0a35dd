package dev.trufflelox.builtins.json;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Numbers;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.Transcoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;

/** Builds Lox values from the tokens of Jackson's streaming parser, which reads UTF-8. */
public final class JsonReader {
  static final int MAX_DEPTH = 1000;

  /** An integer of no more digits is below 2^53. */
  private static final int SAFE_DIGITS = 15;

  /** The text is in memory already, so Jackson's limits would protect nothing. */
  private static final JsonFactory JACKSON =
      JsonFactory.builder()
          .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
          .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  /** What a context keeps from one text to the next. */
  private static final class Memory {
    final KeyTree keys = new KeyTree();
    final Transcoder strings = new Transcoder();
  }

  private final JsonParser parser;
  private final JsonErrors errors;
  private final boolean bigAsText;
  private final Node location;
  private final Transcoder strings;
  private final KeyTree.Sequence noKeys;
  private int valuesRead;

  // A stack of the values of the arrays and objects that are open. As in a map, each is a
  // reference, or the number where there is none.
  private double[] numbers = new double[16];
  private @Nullable Object[] references = new Object[16];
  private int top;

  private JsonReader(JsonParser parser, JsonErrors errors, boolean bigAsText, Node location) {
    Memory memory = LoxContext.get(location).contextStates().get(Memory.class, Memory::new);
    this.parser = parser;
    this.errors = errors;
    this.bigAsText = bigAsText;
    this.location = location;
    this.strings = memory.strings;
    this.noKeys = memory.keys.startText();
  }

  public static Object read(LoxString text, boolean bigAsText, Node location) {
    LoxString json = TextFiles.withoutByteOrderMark(text);
    JsonErrors errors = new JsonErrors(json, location);
    try (JsonParser parser =
        JACKSON.createParser(ObjectReadContext.empty(), Transcoder.sharedBytes(json))) {
      return new JsonReader(parser, errors, bigAsText, location).readText();
    }
  }

  private Object readText() {
    try {
      JsonToken first = parser.nextToken();
      if (first == null) {
        throw errors.atEnd("there is no value");
      }
      push(first, 0);
    } catch (StreamReadException e) {
      throw errors.malformed(e, parser);
    }
    errors.requireEnd(parser);
    return pop();
  }

  /** Reads the value that starts with the token onto the stack. */
  private void push(JsonToken token, int depth) {
    Safepoints.pollSometimes(location, valuesRead++);
    if (token == JsonToken.VALUE_STRING) {
      push(readString());
    } else if (token == JsonToken.VALUE_NUMBER_INT) {
      pushInteger();
    } else if (token == JsonToken.VALUE_NUMBER_FLOAT) {
      pushFinite(parser.getDoubleValue());
    } else if (token == JsonToken.VALUE_NULL) {
      push(Nil.NIL);
    } else if (token == JsonToken.VALUE_TRUE || token == JsonToken.VALUE_FALSE) {
      push(token == JsonToken.VALUE_TRUE);
    } else if (depth == MAX_DEPTH) {
      throw errors.atToken(parser, "it is nested more than " + MAX_DEPTH + " deep");
    } else {
      push(token == JsonToken.START_OBJECT ? readObject(depth + 1) : readArray(depth + 1));
    }
  }

  private LoxString readString() {
    return requireWhole(
        strings.fromChars(
            parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength()));
  }

  private LoxString requireWhole(@Nullable LoxString string) {
    if (string == null) {
      throw errors.atToken(parser, JsonErrors.HALF_A_PAIR);
    }
    return string;
  }

  private void pushInteger() {
    if (parser.getStringLength() <= SAFE_DIGITS) {
      long integer = parser.getLongValue();
      boolean isMinusZero = integer == 0 && parser.getStringLength() > 1;
      pushFinite(isMinusZero ? -0.0 : (double) integer);
      return;
    }
    String digits = parser.getString();
    double number = Double.parseDouble(digits);
    // Nothing is lost of an integer that prints as it was written, such as 1 with 20 zeros.
    boolean isKept = Numbers.format(number).equals(digits);
    if (isKept && (!bigAsText || Math.abs(number) <= 0x1p53)) {
      pushFinite(number);
    } else if (bigAsText) {
      push(LoxString.of(digits));
    } else {
      throw errors.tooManyDigits(parser);
    }
  }

  private LoxList readArray(int depth) {
    int start = top;
    for (JsonToken next; (next = parser.nextToken()) != JsonToken.END_ARRAY; ) {
      push(next, depth);
    }
    int end = top;
    int referenceCount = popTo(start);
    if (referenceCount == 0) {
      return start == end ? new LoxList() : new LoxList(numbersIn(start, end));
    }
    Object[] elements = new Object[end - start];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = valueAt(start + i);
    }
    return new LoxList(elements);
  }

  private LoxMap readObject(int depth) {
    int start = top;
    KeyTree.Sequence keys = noKeys;
    for (String key; (key = parser.nextName()) != null; ) {
      KeyTree.Sequence longer = keys.with(key);
      if (longer == null) {
        return readEntries(popRecord(keys, start), key, depth);
      }
      keys = longer;
      push(parser.nextToken(), depth);
    }
    return popRecord(keys, start);
  }

  /** The rest of an object whose keys are not shared. Of two values for one key, the last wins. */
  private LoxMap readEntries(LoxMap map, String nextKey, int depth) {
    for (String key = nextKey; key != null; key = parser.nextName()) {
      LoxString name = requireWhole(strings.fromChars(key.toCharArray(), 0, key.length()));
      push(parser.nextToken(), depth);
      map.put(name, pop(), location);
    }
    return map;
  }

  private LoxMap popRecord(KeyTree.Sequence keys, int start) {
    int count = top - start;
    int referenceCount = popTo(start);
    @Nullable Object[] ownReferences = LoxMap.NO_REFERENCES;
    if (referenceCount > 0) {
      ownReferences = new Object[count];
      System.arraycopy(references, start, ownReferences, 0, count);
    }
    double[] ownNumbers =
        referenceCount == count ? LoxMap.NO_NUMBERS : numbersIn(start, start + count);
    return new LoxMap(keys.shared(), ownNumbers, ownReferences);
  }

  private double[] numbersIn(int start, int end) {
    double[] copy = new double[end - start];
    System.arraycopy(numbers, start, copy, 0, copy.length);
    return copy;
  }

  // The stack.

  private void pushFinite(double number) {
    if (Double.isInfinite(number)) {
      throw errors.atToken(parser, "the number is too large");
    }
    push(null);
    numbers[top - 1] = number;
  }

  private void push(@Nullable Object reference) {
    if (top == references.length) {
      references = Arrays.copyOf(references, 2 * top);
      numbers = Arrays.copyOf(numbers, 2 * top);
    }
    references[top++] = reference;
  }

  private Object pop() {
    return valueAt(--top);
  }

  /** Returns how many of the values were references. They can be read until the next push. */
  private int popTo(int start) {
    int referenceCount = 0;
    for (int i = start; i < top; i++) {
      referenceCount += references[i] == null ? 0 : 1;
    }
    top = start;
    return referenceCount;
  }

  private Object valueAt(int index) {
    Object reference = references[index];
    return reference == null ? (Object) numbers[index] : reference;
  }
}
