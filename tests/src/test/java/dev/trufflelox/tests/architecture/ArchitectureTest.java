package dev.trufflelox.tests.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.NotTextException;
import dev.trufflelox.syntax.SourceText;
import dev.trufflelox.syntax.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which package may use which. */
class ArchitectureTest {
  private static final String ROOT = "dev.trufflelox";

  /** The packages of the language. Each may use those after it. */
  private static final List<String> TOP_TO_BOTTOM =
      List.of(
          "",
          ".debug",
          ".embedding",
          ".translate",
          ".builtins..",
          ".nodes..",
          ".interop.foreign",
          ".runtime.functions",
          ".runtime",
          ".runtime.io",
          ".runtime.errors",
          ".runtime.objects",
          ".runtime.variables",
          ".runtime.collections",
          ".runtime.values");

  /** Truffle finds a language and its context by the registered class, so these two name it. */
  private static final DescribedPredicate<JavaClass> NAME_THE_LANGUAGE =
      belongToAnyOf(Language.class, LoxContext.class);

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void noPackagesFormACycle() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(NAME_THE_LANGUAGE, equivalentTo(LoxLanguage.class))
        .check(PRODUCT);
  }

  @Test
  void nothingInTheLanguageReachesUp() {
    LayeredArchitecture layers =
        Architectures.layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (int i = 0; i < TOP_TO_BOTTOM.size(); i++) {
      String layer = ROOT + TOP_TO_BOTTOM.get(i);
      String[] above = TOP_TO_BOTTOM.stream().limit(i).map(ROOT::concat).toArray(String[]::new);
      var rule = layers.layer(layer).definedBy(layer).whereLayer(layer);
      layers = i == 0 ? rule.mayNotBeAccessedByAnyLayer() : rule.mayOnlyBeAccessedByLayers(above);
    }
    layers
        .ignoreDependency(NAME_THE_LANGUAGE, equivalentTo(LoxLanguage.class))
        .ensureAllClassesAreContainedInArchitectureIgnoring(
            ROOT + ".tables..",
            ROOT + ".syntax..",
            ROOT + ".resolve..",
            ROOT + ".analysis..",
            ROOT + ".launcher..")
        .check(PRODUCT);
  }

  @Test
  void whatNamesTheLanguageUsesNoneOfItsMembers() {
    noClasses()
        .that(NAME_THE_LANGUAGE)
        .should()
        .accessTargetWhere(targetOwner(equivalentTo(LoxLanguage.class)))
        .check(PRODUCT);
  }

  @Test
  void theTablesNeedOnlyTheJdk() {
    usesOnly(ROOT + ".tables..");
  }

  @Test
  void theFrontEndKnowsNoTruffle() {
    usesOnly(ROOT + ".syntax..");
    usesOnly(ROOT + ".resolve..", ROOT + ".syntax..");
    usesOnly(ROOT + ".analysis..", ROOT + ".resolve..", ROOT + ".syntax..");
  }

  @Test
  void theTreeStopsAtTheTranslator() {
    noClasses()
        .that()
        .resideInAnyPackage(
            ROOT + ".nodes..", ROOT + ".runtime..", ROOT + ".builtins..", ROOT + ".interop..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(ROOT + ".resolve..", ROOT + ".syntax..")
                .and(not(resideInAnyPackage(ROOT + ".syntax.catalogue")))
                .and(
                    not(
                        belongToAnyOf(
                            Limits.class,
                            CompileError.class,
                            Span.class,
                            SourceText.class,
                            NotTextException.class))))
        .check(PRODUCT);
  }

  @Test
  void theLauncherReachesTheLanguageOnlyThroughThePolyglotApi() {
    usesOnly(
        ROOT + ".launcher..",
        ROOT + ".syntax..",
        ROOT + ".resolve..",
        ROOT + ".analysis..",
        "org.graalvm.polyglot..",
        "org.graalvm.options..",
        "com.oracle.truffle.tools.coverage",
        // The coverage tool's API is made of these two.
        "com.oracle.truffle.api.instrumentation",
        "com.oracle.truffle.api.source",
        "com.github.difflib..",
        "picocli..",
        "org.jline..",
        "com.google.gson..",
        "javax.xml..");
  }

  /** The JDK and the annotations for null are always allowed. */
  private static void usesOnly(String user, String... allowed) {
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(user, "java..", "org.jspecify..").or(resideInAnyPackage(allowed)))
        .check(PRODUCT);
  }
}
