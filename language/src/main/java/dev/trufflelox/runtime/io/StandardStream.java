package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import java.io.IOException;
import java.util.regex.Pattern;

/** A standard stream, and the paths by which a program can reach it. */
public enum StandardStream {
  IN("/dev/stdin", 0),
  OUT("/dev/stdout", 1),
  ERR("/dev/stderr", 2);

  private final String device;
  private final Pattern paths;

  StandardStream(String device, int descriptor) {
    String process = "proc/(self|thread-self|" + ProcessHandle.current().pid() + ")(/task/\\d+)?";
    this.device = device;
    this.paths = Pattern.compile(device + "|/(dev|" + process + ")/fd/" + descriptor);
  }

  /** Takes a file that {@link Links#follow} has returned. */
  public boolean isNamedBy(TruffleFile descriptor) {
    return paths.matcher(descriptor.getPath()).matches();
  }

  /** Whether another descriptor leads to the same place, as after a shell's {@code 3>&1}. */
  public boolean sharesFileWith(TruffleFile descriptor, Env env) {
    try {
      return descriptor.isSameFile(env.getPublicTruffleFile(device));
    } catch (IOException | SecurityException hidden) {
      return false;
    }
  }
}
