package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestStringMapGenerator;
import com.google.common.collect.testing.TestStringSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import com.google.common.collect.testing.features.MapFeature;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import junit.framework.TestResult;
import junit.framework.TestSuite;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Guava's suites for the contracts of {@code Map} and {@code Set}. */
class ContractTest {
  @ParameterizedTest
  @EnumSource
  void map(Variant variant) {
    var generator =
        new TestStringMapGenerator() {
          @Override
          protected Map<String, String> create(Map.Entry<String, String>[] entries) {
            Map<String, String> map = variant.newMap();
            Arrays.stream(entries).forEach(entry -> map.put(entry.getKey(), entry.getValue()));
            return map;
          }
        };
    run(
        MapTestSuiteBuilder.using(generator)
            .named(variant.name())
            .withFeatures(
                MapFeature.GENERAL_PURPOSE,
                MapFeature.ALLOWS_NULL_VALUES,
                MapFeature.ALLOWS_ANY_NULL_QUERIES,
                CollectionFeature.SUPPORTS_ITERATOR_REMOVE,
                CollectionSize.ANY)
            .withFeatures(
                iterationFeatures(variant, MapFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION))
            .createTestSuite());
  }

  @ParameterizedTest
  @EnumSource
  void set(Variant variant) {
    var generator =
        new TestStringSetGenerator() {
          @Override
          protected Set<String> create(String[] elements) {
            return variant.setOf(Arrays.asList(elements));
          }
        };
    run(
        SetTestSuiteBuilder.using(generator)
            .named(variant.name())
            .withFeatures(
                CollectionFeature.GENERAL_PURPOSE,
                CollectionFeature.ALLOWS_NULL_QUERIES,
                CollectionSize.ANY)
            .withFeatures(
                iterationFeatures(variant, CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION))
            .createTestSuite());
  }

  private static List<Feature<?>> iterationFeatures(Variant variant, Feature<?> failsFast) {
    if (variant.failsFast()) {
      return List.of(failsFast);
    }
    return variant == Variant.ORDERED ? List.of(CollectionFeature.KNOWN_ORDER) : List.of();
  }

  private static void run(TestSuite suite) {
    var result = new TestResult();
    suite.run(result);
    assertTrue(result.runCount() > 200, "only " + result.runCount() + " tests ran");
    assertEquals(List.of(), Collections.list(result.errors()));
    assertEquals(List.of(), Collections.list(result.failures()));
  }
}
