package dev.trufflelox.syntax.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  @Test
  void aSignatureGivesTheNameAndTheParameters() {
    Declaration pad = Declaration.member("string", "pad(n: number, v, [fill: string])", "Pads.");
    assertEquals("pad", pad.name());
    assertEquals("pad(n, v, [fill])", pad.signature());
    assertEquals(
        List.of(
            new Parameter("n", "number", false),
            new Parameter("v", null, false),
            new Parameter("fill", "string", true)),
        pad.parameters());
    assertEquals(2, pad.minArity());
    assertEquals(3, pad.maxArity());
  }

  @Test
  void aPropertyHasNoParentheses() {
    Declaration length = ListMember.LENGTH.declaration();
    assertTrue(length.isProperty());
    assertEquals("length", length.signature());
    Declaration pop = ListMember.POP.declaration();
    assertFalse(pop.isProperty());
    assertEquals("pop()", pop.signature());
    assertEquals(List.of(), pop.parameters());
  }

  @Test
  void onlyGlobalsAreFoundByName() {
    assertEquals(NumberFunction.SQRT, Catalogue.global("sqrt"));
    assertEquals(Constructor.ERROR, Catalogue.global("Error"));
    assertNull(Catalogue.global("push"));
  }

  @Test
  void membersAreListedUnderTheirOwner() {
    for (String owner : Catalogue.OWNERS) {
      assertEquals(
          List.of(owner),
          Catalogue.members(owner).stream().map(e -> e.declaration().owner()).distinct().toList());
    }
    assertEquals(List.of(), Catalogue.members("number"));
  }

  @Test
  void theBookHasOnlyClock() {
    assertEquals(
        List.of(SystemFunction.CLOCK),
        Catalogue.all().stream().filter(CatalogueEntry::isInBook).toList());
  }

  @Test
  void everySignatureIsWellFormedAndUnique() {
    Set<String> names = new HashSet<>();
    for (CatalogueEntry entry : Catalogue.all()) {
      Declaration declaration = entry.declaration();
      String signature = declaration.signature();
      assertTrue(signature.matches("\\w+(\\((\\w+(, )?)*(\\[\\w+](, )?)*\\))?"), signature);
      assertTrue(names.add(declaration.owner() + "." + declaration.name()), signature);
    }
  }
}
