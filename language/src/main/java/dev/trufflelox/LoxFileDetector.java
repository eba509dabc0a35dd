package dev.trufflelox;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import java.nio.charset.StandardCharsets;
import com.oracle.truffle.api.TruffleFile;

/** Recognises Lox source by the name of its file. */
public final class LoxFileDetector implements TruffleFile.FileTypeDetector {
  public LoxFileDetector() {}

  @Override
  public @Nullable String findMimeType(TruffleFile file) {
    String name = file.getName();
    return name != null && name.endsWith(".lox") ? LoxLanguage.MIME_TYPE : null;
  }

  @Override
  public Charset findEncoding(TruffleFile file) {
    return StandardCharsets.UTF_8;
  }
}
