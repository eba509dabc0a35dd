package dev.trufflelox.tests.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.syntax.Span;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Which package may use which. */
class DependenciesTest {
  private static final String ROOT = "dev.trufflelox";

  /** A package may use those below it. The root package, which sets the language up, is on top. */
  private static final List<String> TOP_TO_BOTTOM =
      List.of(
          "debug",
          "translate",
          "builtins",
          "nodes",
          "interop",
          "runtime",
          "resolve",
          "syntax",
          "tables");

  private static final Set<String> UPWARD_USES =
      Set.of(
          // Truffle finds the context, and all that contexts share, through the language.
          "debug -> LoxLanguage",
          "translate -> LoxLanguage",
          "builtins -> LoxLanguage",
          "nodes -> LoxLanguage",
          "interop -> LoxLanguage",
          "runtime -> LoxLanguage",
          // A call from outside gets the same inline cache as a call in Lox.
          "interop -> DispatchNode",
          // Values and exceptions must answer interop messages themselves.
          "runtime -> Messages",
          "runtime -> ReadOnlyArray",
          "runtime -> ReadOnlyRecord",
          // Lists and errors can hold foreign values, and must print them.
          "runtime -> ForeignValues");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void theTablesNeedOnlyTheJdk() {
    usesOnly(ROOT + ".tables..");
  }

  @Test
  void theFrontEndKnowsNoTruffle() {
    usesOnly(ROOT + ".syntax..");
    usesOnly(ROOT + ".resolve..", ROOT + ".syntax..");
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
                .and(not(belongToAnyOf(Limits.class, CompileError.class, Span.class))))
        .check(PRODUCT);
  }

  @Test
  void theLanguageUsesUpwardOnlyWhatIsListed() {
    Set<String> found = new TreeSet<>();
    for (JavaClass user : PRODUCT) {
      for (Dependency dependency : user.getDirectDependenciesFromSelf()) {
        JavaClass used = dependency.getTargetClass().getBaseComponentType();
        if (used.getName().startsWith(ROOT) && depthOf(used) < depthOf(user)) {
          // The DSL's generated subclass counts as the node that it is made from.
          found.add(layerOf(user) + " -> " + used.getSimpleName().replaceFirst("Gen$", ""));
        }
      }
    }
    assertEquals(new TreeSet<>(UPWARD_USES), found);
  }

  @Test
  void theLauncherReachesTheLanguageOnlyThroughThePolyglotApi() {
    usesOnly(
        ROOT + ".launcher..",
        "org.graalvm.polyglot..",
        "org.graalvm.options..",
        "picocli..",
        "org.jline..",
        "com.google.gson..",
        "javax.xml..");
    slices().matching(ROOT + ".launcher.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void everyPackageHasItsPlace() {
    Set<String> others = new TreeSet<>();
    PRODUCT.forEach(type -> others.add(layerOf(type)));
    TOP_TO_BOTTOM.forEach(others::remove);
    assertEquals(Set.of("", "launcher"), others);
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

  private static int depthOf(JavaClass type) {
    return TOP_TO_BOTTOM.indexOf(layerOf(type));
  }

  /** The package just below the root, or nothing for a class in the root. */
  private static String layerOf(JavaClass type) {
    return type.getPackageName().replaceFirst(ROOT + "\\.?(\\w*).*", "$1");
  }
}
