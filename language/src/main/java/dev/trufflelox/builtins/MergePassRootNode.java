package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Nil;
import org.jspecify.annotations.Nullable;

/**
 * One pass of {@code sort(compare)}, which merges neighbouring sorted runs.
 *
 * <p>Truffle compiles root nodes. The loop of a builtin is compiled only with the Lox function that
 * calls it, which may run just once. So each site that sorts makes a root of its own, which gets
 * hot by itself and is compiled with that site's comparison inlined.
 */
final class MergePassRootNode extends RootNode {
  /** From this width on, one more comparison finds two runs that are in order already. */
  private static final int MIN_WIDTH_TO_CHECK_ORDER = 8;

  /** The runs of the given width between two indexes, which go from one array to the other. */
  @SuppressWarnings("ArrayRecordComponent") // Passes are never compared.
  record Pass(Object[] from, Object[] to, int start, int end, int width, Object compare) {
    Pass next() {
      return new Pass(to, from, start, end, width * 2, compare);
    }
  }

  private final SortNode site;
  @Child private CallbackNode callback = CallbackNode.create(2);

  MergePassRootNode(SortNode site) {
    super(Language.get(site).asTruffleLanguage());
    this.site = site;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Pass pass = (Pass) frame.getArguments()[0];
    LoopNode.reportLoopCount(this, 2 * (pass.end - pass.start));
    for (int start = pass.start; start < pass.end; start += 2 * pass.width) {
      int middle = Math.min(start + pass.width, pass.end);
      merge(pass, start, middle, Math.min(middle + pass.width, pass.end));
    }
    return Nil.NIL;
  }

  private void merge(Pass pass, int start, int middle, int end) {
    Object[] from = CompilerDirectives.castExact(pass.from, Object[].class);
    Object[] to = CompilerDirectives.castExact(pass.to, Object[].class);
    boolean needsMerging =
        middle < end
            && (pass.width < MIN_WIDTH_TO_CHECK_ORDER
                || isAfter(from[middle - 1], from[middle], pass));
    int left = start;
    int right = middle;
    for (int next = start; next < end; next++) {
      boolean takesRight =
          left == middle || (needsMerging && right < end && isAfter(from[left], from[right], pass));
      to[next] = takesRight ? from[right++] : from[left++];
    }
  }

  private boolean isAfter(Object first, Object second, Pass pass) {
    Object order = callback.call(pass.compare, first, second);
    if (order instanceof Double number) {
      return number > 0;
    }
    throw site.expected("its function to return a number", order);
  }

  /** A builtin that serves as the comparison reports its errors here. */
  @Override
  public @Nullable SourceSection getSourceSection() {
    return site.getEncapsulatingSourceSection();
  }

  @Override
  public boolean isInternal() {
    return true;
  }

  @Override
  public String getName() {
    return "sort";
  }

  @Override
  public String toString() {
    return getName();
  }
}
