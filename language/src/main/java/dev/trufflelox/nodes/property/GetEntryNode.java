package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.ConditionProfile;
import dev.trufflelox.runtime.collections.LoxMap;

/** Reads the value of a map's key. A site that has only found numbers boxes none. */
public final class GetEntryNode extends Node {
  @Child private ProbeKeyNode probe = ProbeKeyNode.create();
  private final ConditionProfile isAbsent = ConditionProfile.create();
  private final ConditionProfile isNumber = ConditionProfile.create();

  @NeverDefault
  public static GetEntryNode create() {
    return new GetEntryNode();
  }

  @SuppressWarnings("NullAway") // A profile returns its condition.
  public Object execute(LoxMap map, Object key, Object fallback) {
    int position = probe.find(map, key);
    if (isAbsent.profile(position < 0)) {
      return fallback;
    }
    Object reference = map.reference(position);
    return isNumber.profile(reference == null) ? (Object) map.number(position) : reference;
  }
}
