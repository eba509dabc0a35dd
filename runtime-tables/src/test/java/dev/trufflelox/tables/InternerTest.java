package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InternerTest {
  private final Interner interner = new Interner();

  /** References are queued by another thread, some time after the collection. */
  private TableStats collectDownTo(int size) throws InterruptedException {
    for (int attempt = 0; attempt < 1000 && interner.stats().size() > size; attempt++) {
      if (attempt % 10 == 0) {
        System.gc();
      }
      Thread.sleep(5);
    }
    assertEquals(size, interner.stats().size());
    return interner.stats();
  }

  private List<Symbol> internAll(List<String> texts) {
    return texts.stream().map(interner::intern).collect(Collectors.toCollection(ArrayList::new));
  }

  private void assertAllFound(List<Symbol> symbols) {
    for (Symbol symbol : symbols) {
      assertSame(symbol, interner.intern(symbol.text()));
      assertSame(symbol, interner.intern(" " + symbol, 1, 1 + symbol.text().length()));
    }
  }

  private static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(i -> "name" + i).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\0", "x", "health", "é", "😀 and a text of some length"})
  void everyFormOfATextGivesOneSymbol(String text) {
    assertNull(interner.find(text));
    Symbol symbol = interner.intern("(" + text + ")", 1, 1 + text.length());
    assertSame(symbol, interner.intern(text));
    assertSame(symbol, interner.intern(CharBuffer.wrap(text)));
    assertSame(symbol, interner.find(CharBuffer.wrap(text)));
    assertNull(interner.find(text + "\0"));
    assertEquals(text, symbol.text());
    assertEquals(text, symbol.toString());
    assertEquals(Fnv1a.hash(text), symbol.hashCode());
    assertNotEquals(symbol, new Interner().intern(text));
  }

  @Test
  void aRangeOutsideTheTextIsRefused() {
    assertThrows(IndexOutOfBoundsException.class, () -> interner.intern("abc", 2, 1));
    assertThrows(IndexOutOfBoundsException.class, () -> interner.intern("abc", 0, 4));
  }

  @Test
  void aHitAllocatesNothing() {
    Symbol symbol = interner.intern("health");
    CharBuffer buffer = CharBuffer.wrap("health");
    Runnable hits =
        () -> {
          assertSame(symbol, interner.intern("health"));
          assertSame(symbol, interner.intern(buffer));
          assertSame(symbol, interner.intern("var health;", 4, 10));
        };
    assertEquals(0, Fixtures.bytesAllocatedBy(hits));
  }

  @Test
  void unreachableSymbolsGiveUpTheirSlotsAndLiveOnesKeepTheirIdentity() throws Exception {
    List<Symbol> symbols = internAll(names(50_000));
    var dropped = new WeakReference<>(symbols.get(100));
    symbols.subList(100, symbols.size()).clear();
    assertTrue(collectDownTo(100).capacity() <= 2048);
    assertNull(dropped.get());
    assertNull(interner.find("name100"));
    assertAllFound(symbols);
  }

  @Test
  void symbolsAreFoundAcrossTombstonesWhichAreReused() throws Exception {
    // As full as this capacity gets, so that many groups are full.
    List<String> names = names(1792);
    List<Symbol> symbols = internAll(names);
    symbols.removeIf(symbol -> symbol.text().endsWith("0"));
    TableStats before = collectDownTo(symbols.size());
    assertTrue(before.tombstones() > 0);

    assertAllFound(symbols);
    assertEquals(before, interner.stats());

    List<Symbol> again = internAll(names.subList(0, 300));
    TableStats after = interner.stats();
    assertEquals(before.size() + 30, after.size());
    assertEquals(before.capacity(), after.capacity());
    assertTrue(after.tombstones() < before.tombstones());
    assertAllFound(again);
    assertAllFound(symbols);
  }

  @Test
  void memoryStaysFlatOverTenMillionShortLivedTexts() throws Exception {
    Symbol kept = interner.intern("kept");
    for (int i = 1; i <= 10_000_000; i++) {
      interner.intern(Integer.toString(i));
      if (i % 400_000 == 0) {
        assertTrue(interner.stats().capacity() <= 1 << 19);
        collectDownTo(1);
      }
    }
    assertSame(kept, interner.find("kept"));
  }

  @Test
  void textsWithOneHashCodeBringInAKeyedHash() {
    List<Symbol> ordinary = internAll(names(1000));
    assertFalse(interner.stats().keyedHash());
    assertShortProbesFor(Fixtures.sameStringHash(100_000));
    assertTrue(interner.stats().keyedHash());
    assertAllFound(ordinary);
  }

  @Test
  void textsWithOneFnv1aValueDoNoHarm() {
    assertShortProbesFor(Fixtures.sameFnv1a(100_000));
  }

  private void assertShortProbesFor(List<String> texts) {
    List<Symbol> symbols = internAll(texts);
    assertTrue(interner.stats().meanProbe() < 1);
    assertEquals(texts, symbols.stream().map(Symbol::text).toList());
    assertAllFound(symbols);
  }

  @Test
  void threadsAgreeOnEverySymbolWhileOthersAreCollected() throws Exception {
    int threads = 4;
    var start = new CyclicBarrier(threads);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (int round = 0; round < 3; round++) {
        var texts = new ArrayList<>(names(20_000));
        if (round == 1) {
          texts.addAll(10_000, Fixtures.sameStringHash(1000));
        }
        Callable<List<Symbol>> task = () -> internAmidGarbage(texts, start);
        List<Future<List<Symbol>>> results = pool.invokeAll(Collections.nCopies(threads, task));
        for (Future<List<Symbol>> result : results) {
          assertEquals(results.get(0).get(), result.get());
        }
        assertEquals(texts, results.get(0).get().stream().map(Symbol::text).toList());
      }
    } finally {
      pool.shutdown();
    }
  }

  private List<Symbol> internAmidGarbage(List<String> texts, CyclicBarrier start) throws Exception {
    int collectAt = 4000 * (1 + start.await());
    var symbols = new ArrayList<Symbol>();
    for (String text : texts) {
      symbols.add(interner.intern(text));
      assertSame(symbols.get(symbols.size() / 2), interner.find(texts.get(symbols.size() / 2)));
      interner.intern(text + "#" + collectAt);
      if (symbols.size() == collectAt) {
        System.gc();
      }
    }
    return symbols;
  }
}
