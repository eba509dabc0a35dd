package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxObject;

/** A list is an array, which grows by a write just past its end. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class ListMessages extends MemberMessages {
  @ExportMessage
  static boolean hasArrayElements(LoxObject list) {
    return true;
  }

  @ExportMessage
  static long getArraySize(LoxObject list) {
    return ((LoxList) list).size();
  }

  @ExportMessage(name = "isArrayElementReadable")
  @ExportMessage(name = "isArrayElementModifiable")
  @ExportMessage(name = "isArrayElementRemovable")
  static boolean hasElement(LoxObject list, long index) {
    return 0 <= index && index < getArraySize(list);
  }

  @ExportMessage
  static boolean isArrayElementInsertable(LoxObject list, long index) {
    return index == getArraySize(list);
  }

  @ExportMessage
  static Object readArrayElement(LoxObject list, long index) throws InvalidArrayIndexException {
    return FromLox.convert(((LoxList) list).get(checked(list, index)));
  }

  @ExportMessage
  static void writeArrayElement(LoxObject list, long index, Object value, @Cached ToLoxNode toLox)
      throws InvalidArrayIndexException {
    if (isArrayElementInsertable(list, index)) {
      ((LoxList) list).add(toLox.execute(value), toLox);
    } else {
      ((LoxList) list).set(checked(list, index), toLox.execute(value));
    }
  }

  @ExportMessage
  static void removeArrayElement(LoxObject list, long index) throws InvalidArrayIndexException {
    ((LoxList) list).removeAt(checked(list, index));
  }

  private static int checked(LoxObject list, long index) throws InvalidArrayIndexException {
    if (!hasElement(list, index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return (int) index;
  }
}
