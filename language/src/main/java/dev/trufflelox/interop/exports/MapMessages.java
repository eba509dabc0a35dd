package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownKeyException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.LoxObject;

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
}
