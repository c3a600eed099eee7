package twinpad.tests;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.Revision;
import twinpad.saves.Archive;
import twinpad.saves.Autosave;
import twinpad.saves.Saves;
import twinpad.web.library.Library;
import twinpad.web.library.LineWriter;
import twinpad.web.library.NamedSaves;

/** The directions that docs/architecture.md describes. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("twinpad");

  private static final String[] OUTSIDE_CORE = {
    "twinpad.cli..", "twinpad.relay..", "twinpad.site..", "twinpad.web.."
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
  void onlyTheNesOwnPartsOfThePageAndTheCommandsNameIt() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "twinpad.nes..",
            "twinpad.api..",
            "twinpad.exchange..",
            "twinpad.web.nes..",
            "twinpad.cli.nes..",
            "twinpad.cli.conformance..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("twinpad.nes..")
        .check(CLASSES);
  }

  @Test
  void thePlayerIsGivenItsConsoleWhereItStarts() {
    noClasses()
        .that()
        .resideOutsideOfPackage("twinpad.web.nes..")
        .and()
        .haveSimpleNameNotEndingWith("Module")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("twinpad.web.nes..")
        .check(CLASSES);
  }

  @Test
  void noChipComparesRevisionNumbers() {
    noClasses()
        .that()
        .resideInAnyPackage("twinpad.nes.(*)..")
        .and()
        .resideOutsideOfPackage("twinpad.nes.revision")
        .should()
        .callMethod(Revision.class, "number")
        .orShould()
        .callMethod(Correction.class, "revision")
        .check(CLASSES);
  }

  @Test
  void aLobbysPartsDependOnlyOnThoseBeforeThem() {
    List<String> parts = List.of("membership", "transfer", "sync", "control", "connection");
    for (int i = 0; i < parts.size() - 1; i++) {
      String[] later =
          parts.stream()
              .skip(i + 1)
              .map(part -> "twinpad.relay.lobby." + part)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("twinpad.relay.lobby." + parts.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"twinpad.cli", "twinpad.relay", "twinpad.web"})
  void aModulesPackagesFormNoCycle(String module) {
    JavaClasses own = CLASSES.that(resideInAPackage(module + ".."));
    slices().matching("(**)").should().beFreeOfCycles().check(own);
  }

  @Test
  void onlyOneClassOfThePageWritesProgress() {
    noClasses()
        .that()
        .resideInAPackage("twinpad.web..")
        .and()
        .doNotBelongToAnyOf(LineWriter.class)
        .should()
        .callMethodWhere(callsOf(Autosave.class, "write"))
        .orShould()
        .callMethodWhere(callsOf(Archive.class, "merge|restore"))
        .orShould()
        .callMethodWhere(callsOf(Saves.class, "amend"))
        .check(CLASSES);
    // The other two write what is no progress: games' files, and the saves that the player names.
    noClasses()
        .that()
        .resideInAPackage("twinpad.web..")
        .and()
        .doNotBelongToAnyOf(LineWriter.class, Library.class, NamedSaves.class)
        .should()
        .callMethodWhere(callsOf(Saves.class, "save|restore|delete|annotate"))
        .check(CLASSES);
  }

  @Test
  void noPartOfThePageKnowsHowThePartsAreJoined() {
    noClasses()
        .that()
        .resideOutsideOfPackage("twinpad.web.app")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("twinpad.web.app")
        .check(CLASSES);
  }

  @Test
  void noTwoClassesHaveOneName() {
    assertThat(
            CLASSES.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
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

  private static DescribedPredicate<JavaCall<?>> callsOf(Class<?> type, String methods) {
    return target(owner(type(type))).and(target(nameMatching(methods)));
  }
}
