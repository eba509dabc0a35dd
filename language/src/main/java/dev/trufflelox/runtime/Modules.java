package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.errors.SyntaxError;
import dev.trufflelox.runtime.io.Links;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.variables.Globals;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.NotTextException;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.catalogue.ModuleFunction;
import dev.trufflelox.syntax.catalogue.StandardModule;
import dev.trufflelox.tables.SwissMap;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A context's imports. Each file runs once, with globals of its own. A standard module has no file.
 */
public final class Modules {
  private final Language language;
  private final Env env;
  private final Map<TruffleFile, LoxModule> loaded = new SwissMap<>();

  /** The files that are running now, each imported by the one before. */
  private final List<TruffleFile> chain = new ArrayList<>();

  private final Map<String, LoxModule> standard = new HashMap<>();

  Modules(Language language, Env env) {
    this.language = language;
    this.env = env;
  }

  @TruffleBoundary
  public LoxModule load(String path, Node location) {
    return path.startsWith(StandardModule.PREFIX)
        ? loadStandard(path, location)
        : loadFile(path, location);
  }

  private LoxModule loadStandard(String path, Node location) {
    LoxModule module = standard.get(path);
    if (module == null) {
      module = new LoxModule(path, globalsOf(path, location));
      standard.put(path, module);
    }
    return module;
  }

  private Globals globalsOf(String path, Node location) {
    StandardModule module = StandardModule.at(path);
    if (module == null) {
      List<String> known =
          Arrays.stream(StandardModule.values()).map(StandardModule::path).toList();
      throw Errors.error(
          location,
          "Can't import '"
              + path
              + "': the standard modules are "
              + String.join(", ", known)
              + ".");
    }
    Globals globals = new Globals(language);
    for (ModuleFunction function : module.functions()) {
      globals
          .cell(language.intern(function.declaration().name()))
          .define(language.library().function(function));
    }
    return globals;
  }

  private LoxModule loadFile(String path, Node location) {
    int depth = chain.size();
    try {
      TruffleFile importer = fileOf(location.getEncapsulatingSourceSection().getSource());
      TruffleFile named =
          importer == null ? env.getPublicTruffleFile(path) : importer.resolveSibling(path);
      TruffleFile file = Links.resolveParents(named).getCanonicalFile();
      LoxModule module = loaded.get(file);
      if (module == null) {
        if (importer != null && depth == 0) {
          chain.add(importer);
        }
        module = run(file, location);
        loaded.put(file, module);
      }
      return module;
    } catch (NotTextException e) {
      throw compileError(location, TextFiles.describe("import", path, e));
    } catch (IOException
        | SecurityException
        | InvalidPathException
        | UnsupportedOperationException e) {
      throw TextFiles.error(location, "import", path, e).withHint(() -> hintFor(path));
    } finally {
      chain.subList(depth, chain.size()).clear();
    }
  }

  private static @Nullable String hintFor(String path) {
    String prefixed = StandardModule.PREFIX + path;
    return StandardModule.at(prefixed) == null
        ? null
        : "For the standard module, write \"" + prefixed + "\".";
  }

  private static SyntaxError compileError(Node location, String message) {
    SourceSection section = location.getEncapsulatingSourceSection();
    Span span = new Span(section.getCharIndex(), section.getCharEndIndex());
    CompileError error = new CompileError(span, section.getEndLine(), "", message, null, false);
    return new SyntaxError(section.getSource(), List.of(error), false);
  }

  /** Null for a source that is not a file, or no longer one. */
  private @Nullable TruffleFile fileOf(Source source) {
    TruffleFile file = fileNamedBy(source);
    if (file == null) {
      return null;
    }
    try {
      return file.getAttribute(TruffleFile.IS_REGULAR_FILE) ? file.getCanonicalFile() : null;
    } catch (NoSuchFileException e) {
      return null;
    } catch (IOException | SecurityException e) {
      // The host read this source itself, and may have granted only the files that it imports.
      return file;
    }
  }

  private @Nullable TruffleFile fileNamedBy(Source source) {
    try {
      // The path of a URL is percent-encoded, and may be on another machine.
      if (source.getURL() != null) {
        return env.getPublicTruffleFile(source.getURI());
      }
      return source.getPath() == null ? null : env.getPublicTruffleFile(source.getPath());
    } catch (UnsupportedOperationException | IllegalArgumentException notInThisFileSystem) {
      return null;
    }
  }

  private LoxModule run(TruffleFile file, Node location) throws IOException {
    int earlier = chain.indexOf(file);
    chain.add(file);
    if (earlier >= 0) {
      List<String> names =
          chain.subList(earlier, chain.size()).stream().map(TruffleFile::getName).toList();
      throw Errors.error(location, "Import cycle: " + String.join(" -> ", names) + ".");
    }
    String text = TextFiles.readSource(file, location);
    Source source = Source.newBuilder(Language.ID, file).content(text).build();
    Globals globals = new Globals(language);
    env.parsePublic(source).call(location, globals);
    return new LoxModule(file.getName(), globals);
  }
}
