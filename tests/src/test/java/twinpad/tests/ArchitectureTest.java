package twinpad.tests;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The directions that docs/architecture.md describes. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("twinpad");

  private static final String[] OUTSIDE_CORE = {
    "twinpad.cli..", "twinpad.relay..", "twinpad.web.."
  };

  @Test
  void whatMovesThroughTimeKnowsNothingOfTheNes() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "twinpad.bytes..",
            "twinpad.state..",
            "twinpad.machine..",
            "twinpad.timeline..",
            "twinpad.saves..",
            "twinpad.protocol..",
            "twinpad.netplay..",
            "twinpad.forensics..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("twinpad.nes..")
        .check(CLASSES);
  }

  @Test
  void theRelayUsesOnlyTheProtocol() {
    noClasses()
        .that()
        .resideInAPackage("twinpad.relay..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("twinpad..")
                .and(not(resideInAnyPackage("twinpad.relay..", "twinpad.protocol.."))))
        .check(CLASSES);
  }

  @Test
  void theCoreHasNoClockUnseededRandomnessThreadFileOrSocket() {
    noClasses()
        .that()
        .resideOutsideOfPackages(OUTSIDE_CORE)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(time|net|nio\\.file|security|util\\.concurrent)\\..*|java\\.(lang\\.Thread|util\\.Date|io\\.File.*)")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .callConstructor(Random.class)
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("twinpad.(*)..").should().beFreeOfCycles().check(CLASSES);
  }
}
