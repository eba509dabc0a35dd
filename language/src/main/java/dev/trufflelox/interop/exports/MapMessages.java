package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnknownKeyException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.interop.Answers;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.interop.ReadOnlyArray;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.List;

/** A map is a hash. Iterating over it gives its keys, as {@code for} does. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class MapMessages extends MemberMessages {
  @ExportMessage
  static boolean hasHashEntries(LoxObject map) {
    return true;
  }

  @ExportMessage
  static long getHashSize(LoxObject map) {
    return ((LoxMap) map).size();
  }

  @ExportMessage(name = "isHashEntryReadable")
  @ExportMessage(name = "isHashEntryModifiable")
  @ExportMessage(name = "isHashEntryRemovable")
  static boolean hasEntry(
      LoxObject map, Object key, @Bind Node node, @Cached @Shared ToLoxNode toLox) {
    return isKey(key) && ((LoxMap) map).get(toLox.execute(key), node) != null;
  }

  @ExportMessage
  static boolean isHashEntryInsertable(
      LoxObject map, Object key, @Bind Node node, @Cached @Shared ToLoxNode toLox) {
    return isKey(key) && !hasEntry(map, key, node, toLox);
  }

  @ExportMessage
  static Object readHashValue(
      LoxObject map, Object key, @Bind Node node, @Cached @Shared ToLoxNode toLox)
      throws UnknownKeyException {
    Object value = isKey(key) ? ((LoxMap) map).get(toLox.execute(key), node) : null;
    if (value == null) {
      throw UnknownKeyException.create(key);
    }
    return FromLox.convert(value);
  }

  @ExportMessage
  static void writeHashEntry(
      LoxObject map, Object key, Object value, @Bind Node node, @Cached @Shared ToLoxNode toLox) {
    ((LoxMap) map).put(toLox.execute(key), toLox.execute(value), node);
  }

  @ExportMessage
  static void removeHashEntry(
      LoxObject map, Object key, @Bind Node node, @Cached @Shared ToLoxNode toLox)
      throws UnknownKeyException {
    if (!isKey(key) || ((LoxMap) map).remove(toLox.execute(key), node) == null) {
      throw UnknownKeyException.create(key);
    }
  }

  /** Asking for NaN, or for a number that Lox can't hold, is no error: no map has that key. */
  @TruffleBoundary
  private static boolean isKey(Object key) {
    InteropLibrary interop = InteropLibrary.getUncached();
    try {
      return key instanceof String
          || !interop.isNumber(key)
          || !Double.isNaN(interop.asDouble(key));
    } catch (UnsupportedMessageException e) {
      return false;
    }
  }

  @ExportMessage
  static Object getHashEntriesIterator(LoxObject map) {
    return new MapIterator((LoxMap) map, true);
  }

  @ExportMessage
  static boolean hasIterator(LoxObject map) {
    return true;
  }

  @ExportMessage(name = "getIterator")
  @ExportMessage(name = "getHashKeysIterator")
  static Object keys(LoxObject map) {
    return new MapIterator((LoxMap) map, false);
  }

  /** Only a debugger asks for internal members, so only it sees the entries among them. */
  @ExportMessage
  @TruffleBoundary
  static Object getMembers(LoxObject map, boolean includeInternal, @Bind Node node) {
    List<String> names = new ArrayList<>();
    if (includeInternal) {
      names.addAll(MapEntryNames.of((LoxMap) map, node));
      LoxLanguage.get(node).library().members(Type.MAP).keySet().stream()
          .map(Symbol::text)
          .sorted()
          .forEach(names::add);
    }
    return new ReadOnlyArray(names.toArray());
  }

  @ExportMessage
  static boolean isMemberReadable(
      LoxObject map, String name, @Bind Node node, @Cached @Shared Members.FindNode find) {
    return isMemberModifiable(map, name, node) || find.execute(map, name) != null;
  }

  @ExportMessage
  static Object readMember(
      LoxObject map,
      String name,
      @Bind Node node,
      @Cached @Shared Members.FindNode find,
      @Cached DispatchNode property)
      throws UnknownIdentifierException {
    Object key = MapEntryNames.keyOf((LoxMap) map, name, node);
    Object value = key == null ? null : ((LoxMap) map).get(key, node);
    return value == null
        ? MemberMessages.readMember(map, name, find, property)
        : FromLox.convert(value);
  }

  @ExportMessage
  static boolean isMemberModifiable(LoxObject map, String name, @Bind Node node) {
    return MapEntryNames.keyOf((LoxMap) map, name, node) != null;
  }

  @ExportMessage
  static boolean isMemberInsertable(LoxObject map, String name) {
    return false;
  }

  @ExportMessage
  static void writeMember(
      LoxObject map, String name, Object value, @Bind Node node, @Cached @Shared ToLoxNode toLox)
      throws UnsupportedMessageException {
    Object key = Answers.orUnsupported(MapEntryNames.keyOf((LoxMap) map, name, node));
    ((LoxMap) map).put(key, toLox.execute(value), node);
  }
}
