package dev.trufflelox.benchmarks.tables;

import dev.trufflelox.tables.LinearMap;
import dev.trufflelox.tables.OrderedSwissMap;
import dev.trufflelox.tables.RobinHoodMap;
import dev.trufflelox.tables.SwissMap;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;

/** The maps that are measured, each with its default settings. */
public enum Contender {
  HASH_MAP("HashMap"),
  SWISS("SwissMap"),
  FASTUTIL("fastutil"),
  ECLIPSE("Eclipse"),
  ECONOMIC("EconomicMap"),
  HASH_SMITH("hash-smith"),
  LINEAR("LinearMap"),
  ROBIN_HOOD("RobinHoodMap"),
  ORDERED("OrderedSwissMap");

  final String label;

  Contender(String label) {
    this.label = label;
  }

  /** Whether it is one of our maps other than the one that is set against the peers. */
  boolean isOtherVariant() {
    return this == LINEAR || this == ROBIN_HOOD || this == ORDERED;
  }

  Map<Object, Object> create() {
    return switch (this) {
      case HASH_MAP -> new HashMap<>();
      case SWISS -> new SwissMap<>();
      case FASTUTIL -> new Object2ObjectOpenHashMap<>();
      case ECLIPSE -> new UnifiedMap<>();
      case ECONOMIC -> new EconomicMapAdapter();
      case HASH_SMITH -> new io.github.bluuewhale.hashsmith.SwissMap<>();
      case LINEAR -> new LinearMap<>();
      case ROBIN_HOOD -> new RobinHoodMap<>();
      case ORDERED -> new OrderedSwissMap<>();
    };
  }
}
