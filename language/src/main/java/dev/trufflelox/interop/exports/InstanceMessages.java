package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.ToLoxNode;
import dev.trufflelox.runtime.functions.BoundMethod;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxObject;

/** An instance's fields can be written, added and removed. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class InstanceMessages extends MemberMessages {
  /** A method counts too: as in Lox, a field of its name then hides it. */
  @ExportMessage
  static boolean isMemberModifiable(LoxObject instance, String name) {
    return Members.find(instance, name) != null;
  }

  @ExportMessage
  static boolean isMemberInsertable(LoxObject instance, String name) {
    return Members.find(instance, name) == null;
  }

  @ExportMessage
  static void writeMember(LoxObject instance, String name, Object value, @Cached ToLoxNode toLox) {
    Fields.setComputed((LoxInstance) instance, Members.intern(name), toLox.execute(value));
  }

  @ExportMessage
  static boolean isMemberRemovable(LoxObject instance, String name) {
    Object member = Members.find(instance, name);
    return member != null && !BoundMethod.isMethod(member);
  }

  @ExportMessage
  static void removeMember(LoxObject instance, String name) throws UnknownIdentifierException {
    if (!Fields.delete((LoxInstance) instance, Members.intern(name))) {
      throw UnknownIdentifierException.create(name);
    }
  }
}
