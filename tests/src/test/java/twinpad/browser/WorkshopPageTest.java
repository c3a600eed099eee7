package twinpad.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Twinpad;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;

/** An author's evening with a small ca65 game, whose fifth coin lands on the number of lives. */
class WorkshopPageTest extends BrowserTest {
  private static final Path PLANTED = Path.of("../cli/src/test/resources/planted");
  private static final String COINS = "60/20x5:a";

  @TempDir Path folder;
  private int bugLine;

  @BeforeEach
  void buildTheGame() throws Exception {
    PlaywrightAssertions.setDefaultAssertionTimeout(Tab.PATIENCE_MILLIS);
    for (String name : List.of("game.s", "game.cfg")) {
      Files.copy(PLANTED.resolve(name), folder.resolve(name));
    }
    bugLine =
        1
            + (int)
                Files.readAllLines(folder.resolve("game.s")).stream()
                    .takeWhile(line -> !line.endsWith("; the bug"))
                    .count();
    build();
    twinpad("--frames", "700", "--input", COINS, "--record", file("friend.tpmovie"));
  }

  @Test
  void whoWroteTheBadByteLandsOnItsSourceLineAsOnTheCommandLine() throws Exception {
    Tab player = visitor().visit(url());
    player
        .open(Map.of("game.nes", read("game.nes"), "friend.tpmovie", read("friend.tpmovie")))
        .awaitText("Close the movie");
    player.scrubTo(650);
    player.await(now -> now.frame() == 650);
    player.click("Saves");
    Tab tab = new Tab(player.page.waitForPopup(() -> player.click("Open the workshop")));
    tab.page.setViewportSize(1320, 860);
    assertThat(tab.page.locator("#moment")).hasText("Frame 650");

    open(tab, "game.dbg", "game.s");
    enter(tab, "What to watch", "lives");
    tab.awaitText("$09 (9)");
    enter(tab, "Byte to ask about", "lives");
    String answer =
        twinpad(
            "--play",
            file("friend.tpmovie"),
            "--symbols",
            file("game.dbg"),
            "--who-wrote",
            "lives");
    Assertions.assertThat(answer).contains("frame 140", "game.s:" + bugLine);
    assertThat(tab.page.locator("#news")).hasText(answer);
    assertThat(nextLine(tab)).containsText("; the bug");
    assertThat(tab.page.getByLabel("Call stack")).containsText("nmi+");
    tab.awaitText("$03 (3)");
    tab.page
        .getByLabel("Break at line " + bugLine, new Page.GetByLabelOptions().setExact(true))
        .click();
    tab.click("Step").awaitText("$09 (9)");
    tab.click("Step back").awaitText("$03 (3)");
    tab.click("Run backwards");
    assertThat(tab.page.locator("#moment")).containsText("Frame 120,");

    tab.click("Projects").awaitText("This browser keeps your work");
    tab.page.reload();
    assertThat(tab.page.locator("#moment")).containsText("Frame 120,");
    assertThat(nextLine(tab)).containsText("; the bug");
    tab.click("Graphics").awaitText("writes in frame 120");
    assertThat(
            tab.page.getByLabel("Writes to registers", new Page.GetByLabelOptions().setExact(true)))
        .containsText("PPUSCROLL");
    for (String view : List.of("Code", "Memory", "Graphics", "Piano roll")) {
      tab.page.setViewportSize(320, 640);
      assertThat(tab.click(view).button(view)).hasAttribute("aria-pressed", "true");
      Assertions.assertThat(tab.page.evaluate("document.documentElement.scrollWidth"))
          .as(view)
          .isEqualTo(320);
    }
  }

  @Test
  void anEditOfAPastFrameGivesTheHashesOfAStraightRun() throws Exception {
    Tab tab = workshop();
    open(tab, "game.nes", "game.dbg", "friend.tpmovie");
    assertThat(tab.page.locator("#moment")).hasText("Frame 700");
    tab.click("Memory").page.getByLabel("Value to compare with").fill("9");
    tab.click("Equal").click("Watch lives").awaitText("$09 (9)");

    // The cursor goes to the last coin's press of A, and lets it go.
    tab.click("Piano roll");
    enter(tab, "Go to frame", "300");
    Locator roll = tab.page.getByLabel("Frames and buttons");
    roll.press("Home");
    repeat(roll, "ArrowRight", 7);
    repeat(roll, "ArrowDown", 140);
    assertThat(tab.page.locator("#cursor")).hasText("Frame 140, Pad 1 a: held");
    roll.press("Space");
    tab.awaitText("$03 (3)");
    roll.press("Control+z");
    tab.awaitText("$09 (9)");
    roll.press("Control+y");
    tab.awaitText("$03 (3)");
    assertThat(tab.page.getByLabel("Takes")).containsText("As opened");

    twinpad("--frames", "700", "--input", "60/20x4:a", "--record", file("straight.tpmovie"));
    Assertions.assertThat(tab.click("Export").download("The take as .tpmovie"))
        .isEqualTo(read("straight.tpmovie"));
    for (String format : List.of(".fm2, for FCEUX", ".bk2, for BizHawk")) {
      Files.write(
          folder.resolve("exported"), tab.click("Export").download("The take as " + format));
      Assertions.assertThat(
              twinpad(
                  "--play",
                  file("exported"),
                  "--symbols",
                  file("game.dbg"),
                  "--who-wrote",
                  "coins"))
          .contains("frame 120", "to $04");
    }
  }

  @Test
  void aRebuildIsReplayedToTheSameFrameInTheWorkshopAndThePlayer() throws Exception {
    relay.close();
    relay =
        RelayServer.watching(
            Settings.plain("127.0.0.1", 0, Policy.STANDARD), folder.resolve("game.nes"));
    Tab tab = workshop();
    tab.awaitText("game.s:");
    open(tab, "friend.tpmovie");
    enter(tab, "What to watch", "lives");
    tab.awaitText("$09 (9)");
    Tab player = visitor().visit(url());
    player.awaitFrames(30);
    player.page.keyboard().press("p");
    player.button("Play").first().waitFor();
    Diagnostics before = player.diagnostics();

    Files.writeString(
        folder.resolve("game.s"),
        Files.readString(folder.resolve("game.s")).replace(".res 4", ".res 8"));
    build();
    tab.awaitText("$03 (3)");
    assertThat(tab.page.locator("#moment")).hasText("Frame 700");
    String newest =
        player
            .await(now -> !now.game().equals(before.game()) && now.frame() == before.frame())
            .game();
    Assertions.assertThat(visitor().visit(url()).diagnostics().game()).isEqualTo(newest);

    // A friend has the labels, and not the source.
    Tab friend = visitor();
    friend.page.navigate("http://" + Chromium.LAN_HOST + ":" + relay.port() + "/workshop.html");
    friend.awaitText("Open game.s to see its lines here.");
  }

  private Tab workshop() {
    Tab tab = visitor(new Browser.NewContextOptions().setViewportSize(1320, 860));
    tab.page.navigate(url() + "workshop.html");
    assertThat(tab.page.locator("#moment")).hasText("Frame 0");
    return tab;
  }

  private static Locator nextLine(Tab tab) {
    return tab.page.getByLabel("Source lines").locator("[data-is=next]");
  }

  private static void repeat(Locator target, String key, int times) {
    target.focus();
    for (int i = 0; i < times; i++) {
      target.page().keyboard().press(key);
    }
  }

  private static void enter(Tab tab, String field, String text) {
    tab.page.getByLabel(field).fill(text);
    tab.page.getByLabel(field).press("Enter");
  }

  private void open(Tab tab, String... names) {
    tab.page
        .getByLabel("Open files")
        .setInputFiles(Stream.of(names).map(folder::resolve).toArray(Path[]::new));
  }

  private void build() throws Exception {
    Process build =
        new ProcessBuilder(
                "sh",
                "-c",
                "ca65 -g game.s && ld65 -C game.cfg --dbgfile game.dbg -o game.nes game.o")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(build.getInputStream().readAllBytes(), UTF_8);
    Assertions.assertThat(build.waitFor()).as(output).isZero();
  }

  /** Runs the game on the command line, and returns the last line that it prints. */
  private String twinpad(String... options) {
    StringWriter out = new StringWriter();
    String[] arguments =
        Stream.concat(Stream.of("run", file("game.nes")), Stream.of(options))
            .toArray(String[]::new);
    Assertions.assertThat(Twinpad.commandLine().setOut(new PrintWriter(out)).execute(arguments))
        .isZero();
    return out.toString().lines().reduce("", (earlier, later) -> later);
  }

  private String file(String name) {
    return folder.resolve(name).toString();
  }

  private byte[] read(String name) throws IOException {
    return Files.readAllBytes(folder.resolve(name));
  }
}
