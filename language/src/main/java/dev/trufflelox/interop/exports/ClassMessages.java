package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.interop.Answers;
import dev.trufflelox.interop.ReadOnlyArray;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Nil;

/** A class instantiates, executes as it does in Lox, and is the meta-object of its instances. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class ClassMessages extends ValueMessages {
  @ExportMessage(name = "isInstantiable")
  @ExportMessage(name = "isExecutable")
  @ExportMessage(name = "isMetaObject")
  static boolean isClass(LoxObject loxClass) {
    return true;
  }

  @ExportMessage(name = "instantiate")
  @ExportMessage(name = "execute")
  static Object call(LoxObject loxClass, Object[] arguments, @Cached @Shared IncomingCallNode call)
      throws ArityException {
    return call.execute(loxClass, Nil.NIL, arguments);
  }

  @ExportMessage(name = "getMetaSimpleName")
  @ExportMessage(name = "getMetaQualifiedName")
  static Object name(LoxObject loxClass) {
    return ((LoxClass) loxClass).name();
  }

  @ExportMessage
  static boolean isMetaInstance(LoxObject loxClass, Object value) {
    return value instanceof LoxInstance instance
        && instance.loxClass().isSubclassOf((LoxClass) loxClass);
  }

  @ExportMessage
  static boolean hasMetaParents(LoxObject loxClass) {
    return ((LoxClass) loxClass).superclass() != null;
  }

  @ExportMessage
  static Object getMetaParents(LoxObject loxClass) throws UnsupportedMessageException {
    return new ReadOnlyArray(
        new Object[] {Answers.orUnsupported(((LoxClass) loxClass).superclass())});
  }

  @ExportMessage
  static boolean hasSourceLocation(LoxObject loxClass) {
    return ((LoxClass) loxClass).layout().declaration().location() != null;
  }

  @ExportMessage
  static SourceSection getSourceLocation(LoxObject loxClass) throws UnsupportedMessageException {
    return Answers.orUnsupported(((LoxClass) loxClass).layout().declaration().location());
  }
}
