package dev.trufflelox.runtime.io;

import com.oracle.truffle.api.TruffleFile;
import java.io.IOException;
import java.util.regex.Pattern;

/** Symbolic links, among them those that stand for a process's open files. */
public final class Links {
  /** As in Linux. */
  private static final int MAX_LINKS = 40;

  private static final Pattern DESCRIPTOR =
      Pattern.compile("/dev/std(in|out|err)|/(dev|proc/[^/]+(/task/\\d+)?)/fd/\\d+");

  private Links() {}

  /**
   * The file that a path leads to. Unlike {@code getCanonicalFile}, this follows a link to a file
   * that is still to be made, and stops at a descriptor.
   */
  public static TruffleFile follow(TruffleFile file) throws IOException {
    TruffleFile step = file.getAbsoluteFile().normalize();
    for (int links = 0; !isDescriptor(step) && step.isSymbolicLink(); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      TruffleFile link = step.getParent().getCanonicalFile().resolve(step.getName());
      step = isDescriptor(link) ? link : targetOf(link);
    }
    return step;
  }

  /**
   * Truffle drops {@code link/..} from a path as it would {@code folder/..}. To the operating
   * system it is the parent of the link's target, which this spells out.
   */
  public static TruffleFile resolveParents(TruffleFile file) throws IOException {
    TruffleFile parent = file.getPath().contains("..") ? file.getParent() : null;
    if (parent == null) {
      return file;
    }
    TruffleFile folder = resolveParents(parent);
    boolean leavesLink = file.getName().equals("..") && isVisibleLink(folder);
    return (leavesLink ? folder.getCanonicalFile() : folder).resolve(file.getName());
  }

  private static boolean isVisibleLink(TruffleFile file) {
    try {
      return file.isSymbolicLink();
    } catch (SecurityException outsideTheGrantedFolders) {
      return false;
    }
  }

  private static TruffleFile targetOf(TruffleFile link) throws IOException {
    try {
      return resolveParents(link.resolveSibling(link.readSymbolicLink().getPath())).normalize();
    } catch (UnsupportedOperationException e) {
      // A host's file system may have links without a way to read them.
      return link.getCanonicalFile();
    }
  }

  /**
   * Whether an absolute path names an open file, as {@code /dev/stdout} and {@code /dev/fd/3} do.
   */
  public static boolean isDescriptor(TruffleFile file) {
    return DESCRIPTOR.matcher(file.getPath()).matches();
  }
}
