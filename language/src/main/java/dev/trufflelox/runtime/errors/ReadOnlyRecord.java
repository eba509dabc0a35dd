package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.Answers;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.tables.OrderedSwissMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named interop values for tools and embedders, such as the parts of a diagnostic. */
@ExportLibrary(InteropLibrary.class)
public final class ReadOnlyRecord implements TruffleObject {
  private final Map<String, Object> members = new OrderedSwissMap<>();

  public ReadOnlyRecord with(String name, @Nullable Object value) {
    members.put(name, value == null ? Nil.NIL : value);
    return this;
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMembers(boolean includeInternal) {
    return new ReadOnlyArray(members.keySet().toArray());
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberReadable(String name) {
    return members.containsKey(name);
  }

  @ExportMessage
  @TruffleBoundary
  Object readMember(String name) throws UnknownIdentifierException {
    return Answers.orUnknown(members.get(name), name);
  }
}
