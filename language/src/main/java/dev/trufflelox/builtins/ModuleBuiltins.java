package dev.trufflelox.builtins;

import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.syntax.catalogue.MatchMember;
import dev.trufflelox.syntax.catalogue.ModuleEntry;
import dev.trufflelox.syntax.catalogue.ModuleFunction;
import dev.trufflelox.syntax.catalogue.RegexMember;

/** Makes the nodes of the standard modules. A module's library is loaded by its first call. */
final class ModuleBuiltins {
  private ModuleBuiltins() {}

  static BuiltinNode createNode(ModuleEntry entry) {
    if (entry instanceof RegexMember member) {
      return RegexBuiltins.createNode(member);
    } else if (entry instanceof MatchMember member) {
      return MatchBuiltins.createNode(member);
    }
    return switch ((ModuleFunction) entry) {
      case JSON_PARSE -> JsonBuiltinsFactory.ParseNodeGen.create();
      case JSON_STRINGIFY -> JsonBuiltinsFactory.StringifyNodeGen.create();
      case CSV_PARSE -> CsvBuiltinsFactory.ParseNodeGen.create();
      case CSV_RECORDS -> CsvBuiltinsFactory.RecordsNodeGen.create();
      case CSV_STRINGIFY -> CsvBuiltinsFactory.StringifyNodeGen.create();
      case COMPILE -> RegexBuiltinsFactory.CompileNodeGen.create();
      case READ -> FileBuiltinsFactory.ReadNodeGen.create();
      case LINES -> FileBuiltinsFactory.LinesNodeGen.create();
      case WRITE -> FileBuiltinsFactory.WriteNodeGen.create();
      case APPEND -> FileBuiltinsFactory.AppendNodeGen.create();
      case EXISTS -> FileBuiltinsFactory.ExistsNodeGen.create();
      case IS_FOLDER -> FileBuiltinsFactory.IsFolderNodeGen.create();
      case LIST -> FileBuiltinsFactory.ListNodeGen.create();
      case MAKE_FOLDER -> FileBuiltinsFactory.MakeFolderNodeGen.create();
      case RENAME -> FileBuiltinsFactory.RenameNodeGen.create();
      case REMOVE -> FileBuiltinsFactory.RemoveNodeGen.create();
      case ENV -> SystemModuleBuiltinsFactory.EnvNodeGen.create();
      case SLEEP -> SystemModuleBuiltinsFactory.SleepNodeGen.create();
      case FORMAT_TIME -> SystemModuleBuiltinsFactory.FormatTimeNodeGen.create();
      case PARSE_TIME -> SystemModuleBuiltinsFactory.ParseTimeNodeGen.create();
    };
  }
}
