package twinpad.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Twinpad;
import twinpad.tests.netplay.Daemon;

class InspectorTest extends BrowserTest {
  private static final String OPEN = "Open traces or a game";
  private static final String BUILT_IN = "../static/game/builtin.nes";

  @TempDir Path folder;
  private Tab tab;

  @BeforeEach
  void visit() {
    PlaywrightAssertions.setDefaultAssertionTimeout(Tab.PATIENCE_MILLIS);
    tab = visitor(new Browser.NewContextOptions().setViewportSize(1320, 900));
    tab.page.navigate(url() + "inspector.html");
  }

  @Test
  void twoTracesOpenAtThePokedByteWithBothPictures() throws IOException {
    tab.pick(OPEN, "<b>clean", trace(BUILT_IN));
    tab.pick(OPEN, "poked", trace(BUILT_IN, "--poke=250:07f0=5a"));
    tab.awaitText("Desync at frame 250");
    tab.awaitText("The odd one out is poked: a replay agrees with <b>clean.");
    assertThat(markedBytes()).hasText(new String[] {"00", "5a"});
    assertThat(tab.page.getByLabel("Page")).hasValue("7");
    assertThat(
            tab.page.getByRole(AriaRole.IMG).filter(new Locator.FilterOptions().setVisible(true)))
        .hasCount(3);
    Assertions.assertThat(timelineColourAt(0.5)).isEqualTo("green");
    Assertions.assertThat(timelineColourAt(0.9)).isEqualTo("red");
    photograph("files");

    tab.page.getByLabel("Frame", new Page.GetByLabelOptions().setExact(true)).press("ArrowLeft");
    tab.awaitText("Frame 249");
    assertThat(markedBytes()).hasCount(0);
    tab.click("cpu").awaitText("cpu.pc");
    tab.click("First difference");
    assertThat(markedBytes()).hasCount(2);
  }

  @Test
  void anotherGamesFramesAreReplayedOnceItIsOpenedAndWrongFilesAreNamed() throws IOException {
    byte[] other = builtInGame();
    other[other.length - 1] ^= 1;
    Path rom = Files.write(folder.resolve("Other.nes"), other);
    tab.pick(OPEN, "notes", "hello".getBytes(UTF_8)).awaitText("notes is not a trace.");
    tab.pick(OPEN, "one", trace(rom.toString())).awaitText("Add a trace to compare with");
    tab.pick(OPEN, "two", trace(rom.toString())).awaitText("In sync");
    tab.page.getByLabel("Frame", new Page.GetByLabelOptions().setExact(true)).fill("100");
    tab.awaitText("Open the game to see any.");
    tab.pick(OPEN, "Brink.nes", builtInGame()).awaitText("of another game (Other)");
    tab.pick(OPEN, "Other.nes", other).awaitText("Replayed from a keyframe.");
  }

  @Test
  void tracesOfOneNameAnEmptyFileAndTwoGamesAreToldApart() throws IOException {
    byte[] other = builtInGame();
    other[other.length - 1] ^= 1;
    String rom = Files.write(folder.resolve("Other.nes"), other).toString();
    String type = "application/octet-stream";

    tab.page
        .getByLabel(OPEN)
        .setInputFiles(
            new FilePayload[] {
              new FilePayload("nothing", type, new byte[0]),
              new FilePayload("report", type, trace(BUILT_IN)),
              new FilePayload("report", type, trace(rom, "--poke=0:07f0=5a"))
            });

    tab.awaitText("report and report #2 are of different games.");
    tab.awaitText("Not the same game");
    assertThat(tab.page.getByRole(AriaRole.ALERT)).containsText("nothing is empty.");
  }

  @Test
  void theLiveViewFollowsUntilScrubbedAndKeepsItsDataWhenTheStreamEnds() throws Exception {
    tab.pick(OPEN, "clean", trace(BUILT_IN));
    Process run =
        new ProcessBuilder(
                Daemon.java(
                    Twinpad.class,
                    "run",
                    BUILT_IN,
                    "--input=20:start",
                    "--poke=200:07f1=1",
                    "--interactive",
                    "--live=0"))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader announcements = run.errorReader()) {
      String port = announcements.readLine().replaceAll(".*:(\\d+)/", "$1");
      tab.click("Connect live…").page.getByLabel("Port").fill(port);
      tab.click("Connect").awaitText("In sync");
      type(run, "run 400");
      tab.awaitText("Frame 400");
      tab.awaitText("Desync at frame 200");
      tab.awaitText("Choose a frame to see its states.");
      photograph("live");

      tab.page.getByLabel("Frame", new Page.GetByLabelOptions().setExact(true)).press("ArrowLeft");
      type(run, "run 50");
      tab.awaitText("frames 0 to 450");
      tab.awaitText("Frame 399");
      tab.click("Follow").awaitText("Frame 450");

      type(run, "quit");
      tab.awaitText("ended");
      tab.click("First difference");
      assertThat(markedBytes()).hasText(new String[] {"00", "01"});
    } finally {
      run.destroyForcibly().waitFor();
    }
  }

  @Test
  void thePlayerDownloadsNothingOfIt() {
    List<String> fetched = new ArrayList<>();
    Tab player = visitor();
    player.page.context().onRequest(request -> fetched.add(request.url()));
    player.visit(url());
    Assertions.assertThat(fetched)
        .anyMatch(address -> address.endsWith("player.wasm"))
        .noneMatch(address -> address.contains("inspector"));
  }

  private byte[] trace(String rom, String... options) throws IOException {
    Path file = folder.resolve("trace");
    List<String> words = new ArrayList<>(List.of("run", rom, "--frames=300", "--input=20:start"));
    words.addAll(List.of(options));
    words.add("--trace=" + file);
    Assertions.assertThat(Twinpad.commandLine().execute(words.toArray(String[]::new))).isZero();
    return Files.readAllBytes(file);
  }

  private Locator markedBytes() {
    return tab.page.locator(".bytes [data-is=different]");
  }

  private Object timelineColourAt(double share) {
    return tab.page
        .locator("#marks")
        .evaluate(
            """
            (canvas, share) => {
              const [red, green] = canvas.getContext('2d').getImageData(canvas.width * share, 30, 1, 1).data;
              return red > green + 50 ? 'red' : green > red + 50 ? 'green' : 'grey';
            }""",
            share);
  }

  /** Leaves a picture in the build's folder, for a person to look at. */
  private void photograph(String name) {
    tab.page.screenshot(
        new Page.ScreenshotOptions()
            .setFullPage(true)
            .setPath(Path.of("target/inspector-" + name + ".png")));
  }

  private static void type(Process run, String command) throws IOException {
    run.getOutputStream().write((command + "\n").getBytes(UTF_8));
    run.getOutputStream().flush();
  }
}
