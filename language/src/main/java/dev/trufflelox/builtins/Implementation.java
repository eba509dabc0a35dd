package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.syntax.catalogue.BitFunction;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Constructor;
import dev.trufflelox.syntax.catalogue.FieldFunction;
import dev.trufflelox.syntax.catalogue.HeapMember;
import dev.trufflelox.syntax.catalogue.ListMember;
import dev.trufflelox.syntax.catalogue.MapMember;
import dev.trufflelox.syntax.catalogue.ModuleEntry;
import dev.trufflelox.syntax.catalogue.NumberFunction;
import dev.trufflelox.syntax.catalogue.RangeMember;
import dev.trufflelox.syntax.catalogue.SetMember;
import dev.trufflelox.syntax.catalogue.StringMember;
import dev.trufflelox.syntax.catalogue.SystemFunction;
import dev.trufflelox.syntax.catalogue.TupleMember;
import dev.trufflelox.syntax.catalogue.ValueFunction;
import java.util.function.Supplier;

/**
 * Makes the nodes for an entry of the catalogue. Each group binds its entries in a switch, which
 * does not compile if one is missing. A table of lambdas would cost start-up time for each builtin.
 */
record Implementation(CatalogueEntry entry) implements Supplier<BuiltinNode> {
  @Override
  public BuiltinNode get() {
    if (entry instanceof Constructor constructor) {
      return ConstructorBuiltins.createNode(constructor);
    } else if (entry instanceof ValueFunction function) {
      return ValueBuiltins.createNode(function);
    } else if (entry instanceof FieldFunction function) {
      return FieldBuiltins.createNode(function);
    } else if (entry instanceof NumberFunction function) {
      return NumberBuiltins.createNode(function);
    } else if (entry instanceof BitFunction function) {
      return BitBuiltins.createNode(function);
    } else if (entry instanceof SystemFunction function) {
      return SystemBuiltins.createNode(function);
    } else if (entry instanceof ListMember member) {
      return ListBuiltins.createNode(member);
    } else if (entry instanceof MapMember member) {
      return MapBuiltins.createNode(member);
    } else if (entry instanceof TupleMember member) {
      return TupleBuiltins.createNode(member);
    } else if (entry instanceof SetMember member) {
      return SetBuiltins.createNode(member);
    } else if (entry instanceof HeapMember member) {
      return HeapBuiltins.createNode(member);
    } else if (entry instanceof RangeMember member) {
      return RangeBuiltins.createNode(member);
    } else if (entry instanceof StringMember member) {
      return StringBuiltins.createNode(member);
    } else if (entry instanceof ModuleEntry inModule) {
      return ModuleBuiltins.createNode(inModule);
    }
    throw CompilerDirectives.shouldNotReachHere("No group implements " + entry);
  }
}
