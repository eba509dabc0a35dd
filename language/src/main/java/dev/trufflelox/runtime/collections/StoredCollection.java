package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.IncomingCallNode;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An iterable that holds its elements, so a debugger can expand it. Truffle's DAP server expands
 * nothing but members and array elements, so each element is also a member, named by its position:
 * {@code [0]}. They are listed only with the internal members, which a debugger alone asks for.
 */
@ExportLibrary(InteropLibrary.class)
public abstract class StoredCollection extends IterableObject {
  StoredCollection() {}

  /** Above every position that has an element. */
  abstract int endPosition();

  /** Null where an element has been removed. */
  abstract @Nullable Object elementAt(int position);

  @Override
  @ExportMessage
  @TruffleBoundary
  public final Object getMembers(boolean includeInternal, @Bind Node node) {
    List<String> names = new ArrayList<>();
    for (int position = 0; includeInternal && position < endPosition(); position++) {
      if (elementAt(position) != null) {
        names.add("[" + position + "]");
      }
    }
    Members.names(this, includeInternal).forEach(name -> names.add(name.text()));
    return new ReadOnlyArray(names.toArray());
  }

  @Override
  @ExportMessage
  public final boolean isMemberReadable(String name, @Cached @Shared Members.FindNode find) {
    return super.isMemberReadable(name, find) || elementNamed(name) != null;
  }

  @Override
  @ExportMessage
  public final Object readMember(
      String name, @Cached @Shared Members.FindNode find, @Cached @Shared IncomingCallNode call)
      throws UnsupportedMessageException, UnknownIdentifierException {
    Object element = name.startsWith("[") ? elementNamed(name) : null;
    return element == null ? super.readMember(name, find, call) : FromLox.convert(element);
  }

  @TruffleBoundary
  private @Nullable Object elementNamed(String name) {
    Matcher parts = Names.POSITION.matcher(name);
    int position = parts.matches() ? Integer.parseInt(parts.group(1)) : Integer.MAX_VALUE;
    return position < endPosition() ? elementAt(position) : null;
  }

  /** Apart, so that a program compiles no pattern just by making a set. */
  private static final class Names {
    static final Pattern POSITION = Pattern.compile("\\[(\\d{1,9})]");
  }
}
