package twinpad.web.viewmodel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSExport;
import twinpad.web.app.PlayerApp;
import twinpad.web.inspector.Inspector;
import twinpad.web.nes.workshop.Pane;
import twinpad.web.nes.workshop.Workshop;
import twinpad.web.nes.workshop.WorkshopKey;
import twinpad.web.sync.SyncApp;

/**
 * Commands are declared by {@code @JSExport}, views by {@link View} and names by {@link Key}. The
 * markup is checked against those here, and the scripts by tsc, through {@code contract.d.ts}.
 */
class ContractTest {
  private static final Path STATIC = Path.of("../static");
  private static final Pattern ATTRIBUTE = Pattern.compile("data-([a-z]+)=\"!?([^\"]*)\"");
  private static final Set<String> COMMAND_ATTRIBUTES = Set.of("send", "hold", "cancel", "opens");

  /** These belong to the page's own scripts. Every other one is a binding, and names a key. */
  private static final Set<String> PAGE_ATTRIBUTES =
      Set.of("do", "panel", "bit", "zone", "choose", "argument", "row");

  private static Stream<Method> exported(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .filter(method -> method.isAnnotationPresent(JSExport.class));
  }

  private static List<String> playerCommands() {
    return commandsOfParts(PlayerApp.class, "player");
  }

  private static List<String> workshopCommands() {
    return commandsOfParts(Workshop.class, "workshop");
  }

  /** A method that returns an object names a part, whose methods are commands. */
  private static List<String> commandsOfParts(Class<?> whole, String name) {
    return exported(whole)
        .flatMap(
            part ->
                part.getReturnType().isPrimitive()
                    ? Stream.of(name + "." + part.getName())
                    : exported(part.getReturnType())
                        .map(method -> part.getName() + "." + method.getName()))
        .sorted()
        .toList();
  }

  private static List<String> inspectorCommands() {
    return exported(Inspector.class).map(Method::getName).sorted().toList();
  }

  private static List<String> syncCommands() {
    return exported(SyncApp.class).map(Method::getName).sorted().toList();
  }

  private static List<String> views(boolean workshop) {
    return workshop
        ? Arrays.stream(Pane.values()).map(Pane::wireName).toList()
        : Arrays.stream(View.values()).map(View::wireName).toList();
  }

  private static List<String> keys(boolean workshop) {
    return Arrays.<ModelKey>stream(workshop ? WorkshopKey.values() : Key.values())
        .map(ModelKey::wireName)
        .toList();
  }

  @Test
  void theMarkupNamesOnlyWhatIsDeclared() throws IOException {
    List<Path> pages;
    try (Stream<Path> parts = Files.list(STATIC.resolve("parts"))) {
      pages =
          Stream.concat(
                  parts,
                  Stream.of(
                          "inspector.html",
                          "workshop.html",
                          "benchmark.html",
                          "assets/sync/parts.html")
                      .map(STATIC::resolve))
              .filter(Files::isRegularFile)
              .toList();
    }
    List<String> undeclared = new ArrayList<>();
    int checked = 0;
    for (Path page : pages) {
      boolean workshop = page.getFileName().toString().startsWith("workshop");
      List<String> commands =
          page.endsWith("inspector.html")
              ? inspectorCommands()
              : workshop ? workshopCommands() : playerCommands();
      for (MatchResult found : ATTRIBUTE.matcher(Files.readString(page)).results().toList()) {
        String attribute = found.group(1);
        List<String> declared =
            COMMAND_ATTRIBUTES.contains(attribute)
                ? commands
                : attribute.equals("sync")
                    ? syncCommands()
                    : attribute.equals("view") ? views(workshop) : keys(workshop);
        checked++;
        if (!PAGE_ATTRIBUTES.contains(attribute) && !declared.contains(found.group(2))) {
          undeclared.add(page.getFileName() + ": " + found.group());
        }
      }
    }
    assertThat(checked).isGreaterThan(300);
    assertThat(undeclared).isEmpty();
  }

  @Test
  void theScriptsTypesAreUpToDate() throws IOException {
    String types =
        "// Made from the Java declarations by ContractTest. Run it with -Dcontract.write to renew this.\n"
            + union("Command", playerCommands())
            + union("InspectorCommand", inspectorCommands())
            + union("SyncCommand", syncCommands())
            + union("WorkshopCommand", workshopCommands())
            + union("Pane", views(true))
            + union("WorkshopKey", keys(true))
            + union("View", views(false))
            + union("Key", keys(false));
    Path file = STATIC.resolve("types/contract.d.ts");
    if (System.getProperty("contract.write") != null) {
      Files.writeString(file, types);
    }
    assertThat(file).content(UTF_8).as("run this test with -Dcontract.write").isEqualTo(types);
  }

  private static String union(String name, List<String> members) {
    return members.stream()
        .map(member -> "\n  | '" + member + "'")
        .collect(Collectors.joining("", "\nexport type " + name + " =", ";\n"));
  }
}
