package dev.trufflelox;

import com.oracle.truffle.api.TruffleFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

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
