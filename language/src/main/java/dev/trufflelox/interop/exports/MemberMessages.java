package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.BoundMethod;
import dev.trufflelox.runtime.values.LoxObject;

/** What the values that have {@link Members} answer. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
class MemberMessages extends ValueMessages {
  MemberMessages() {}

  @ExportMessage
  static boolean hasMembers(LoxObject value) {
    return true;
  }

  @ExportMessage
  static Object getMembers(LoxObject value, boolean includeInternal) {
    return Members.names(value, includeInternal);
  }

  @ExportMessage
  static boolean isMemberReadable(
      LoxObject value, String name, @Cached @Shared Members.FindNode find) {
    return find.execute(value, name) != null;
  }

  @ExportMessage
  static boolean isMemberInternal(
      LoxObject value, String name, @Cached @Shared Members.FindNode find) {
    return BoundMethod.isMethod(find.execute(value, name));
  }

  @ExportMessage
  static Object readMember(
      LoxObject value,
      String name,
      @Cached @Shared Members.FindNode find,
      @Cached DispatchNode property)
      throws UnknownIdentifierException {
    Object member = find.execute(value, name);
    if (member == null) {
      throw UnknownIdentifierException.create(name);
    }
    return FromLox.convert(
        Members.isProperty(member)
            ? property.execute(member, Arguments.allocate(value, 0))
            : BoundMethod.bindIfMethod(value, member));
  }

  @ExportMessage
  static boolean isMemberInvocable(
      LoxObject value, String name, @Cached @Shared Members.FindNode find) {
    Object member = find.execute(value, name);
    return member != null && Callables.isCallable(member);
  }

  @ExportMessage
  static Object invokeMember(
      LoxObject value,
      String name,
      Object[] arguments,
      @Cached @Shared Members.FindNode find,
      @Cached IncomingCallNode call)
      throws UnknownIdentifierException, UnsupportedMessageException, ArityException {
    return call.invoke(value, name, find.execute(value, name), arguments);
  }
}
