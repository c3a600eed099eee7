package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.Worker;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;
import twinpad.web.ProbeRom;

class SavesPageTest extends BrowserTest {
  /** Keeps the transaction that writes "Castle" (hex in keys) open for ever, its writes made. */
  private static final String STALL_THE_WRITE =
      """
      () => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          const stall = () => (this.count().onsuccess = () => (self.stalled = Boolean(stall())));
          if (key.includes('436173746c65')) stall();
          return put.call(this, value, key);
        };
      }""";

  @Test
  void aNamedSaveHasAPictureOutlivesAReloadAndItsLoadCanBeUndone() {
    Tab tab = visitor().visit(url()).openProbe(0).click("Saves");
    tab.countTo(1);
    tab.page.getByLabel("Name of the save").fill("<b>Castle</b>");
    tab.click("Save").awaitText("Saved as “<b>Castle</b>”");
    tab.countTo(2);
    tab.awaitFrames(150);

    tab.visit(url()).awaitCount(2);
    Locator picture = tab.click("Saves").button("Load <b>Castle</b>").locator("canvas");
    assertThat(ProbeRom.countShownBy(Tab.centreOf(picture))).isEqualTo(1);
    tab.click("Load <b>Castle</b>").awaitCount(1);
    tab.click("Undo the load").awaitCount(2);
  }

  @Test
  void aTabThatDiesInTheMiddleOfAWriteLeavesTheOldSave() {
    Tab tab = visitor().visit(url()).openProbe(0).click("Saves");
    tab.countTo(1);
    tab.page.getByLabel("Name of the save").fill("Castle");
    tab.click("Save").awaitText("Saved as “Castle”");
    tab.countTo(2);
    Worker worker = tab.page.workers().get(0);
    worker.evaluate(STALL_THE_WRITE);
    tab.page.getByLabel("Name of the save").fill("Castle");
    tab.click("Save").poll(() -> worker.evaluate("self.stalled"), Boolean.TRUE::equals);

    Tab next = tab.sibling();
    tab.page.close();
    next.visit(url()).click("Saves").click("Load Castle").awaitText("Undo the load");
    next.awaitCount(1);
  }

  @Test
  void aRecordingWithARewindAResetAndAReloadReplaysOnTheJvmToTheSameBytes() throws Exception {
    Tab tab = visitor().visit(url());
    tab.awaitFrames(30);
    tab.page.keyboard().press("Enter");
    tab.page.keyboard().down("ArrowRight");
    tab.awaitFrames(200);
    int furthest = tab.diagnostics().frame();
    tab.page.keyboard().down("Backspace");
    tab.await(now -> now.frame() < furthest - 30);
    tab.page.keyboard().up("Backspace");
    tab.click("Game").click("Reset").awaitFrames(250);
    tab.visit(url()).awaitFrames(20);
    tab.click("Pause").click("Saves");

    byte[] state = tab.download("Download the state");
    NesGame game = NesGame.open("Brink.nes", builtInGame());
    Timeline replay = Timeline.of(MovieFile.read(tab.download("Download the movie")), game);
    replay.seek(replay.lastFrame());
    assertThat(replay.firstFrame()).isZero();
    assertThat(replay.lastFrame()).isGreaterThan(60);
    assertThat(replay.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
    assertThat(StateFile.write(replay.machine())).isEqualTo(state);
  }

  @Test
  void aMovieIsWatchedScrubbedAndTakenOver() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0).click("Saves");
    tab.countTo(1);
    int afterOne = tab.diagnostics().frame();
    tab.countTo(2);
    tab.awaitFrames(30);
    byte[] movie = tab.download("Download the movie");

    Tab viewer = visitor().visit(url()).openProbe(0).click("Saves");
    viewer.pick("Upload a save or movie", "run", movie).awaitText("The movie has ended");
    viewer.awaitText("Verified");

    viewer.scrubTo(afterOne);
    viewer.awaitCount(1);
    viewer.page.getByLabel("Timeline").hover();
    viewer.poll(
        () -> ProbeRom.countShownBy(Tab.centreOf(viewer.page.locator(".preview canvas"))),
        count -> count >= 0);
    viewer.click("Play from here").countTo(2);
    viewer.countTo(3);
  }

  @Test
  void damagedSavesAndMoviesAreRefusedInWebAssemblyAndPlayGoesOn() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0).click("Saves");
    for (String button :
        new String[] {"Download the state", "Download the movie", "Export everything"}) {
      byte[] file = tab.download(button);
      tab.open("cut", Arrays.copyOf(file, file.length - 7));
      tab.page.locator(".notice[data-is=problem]").getByLabel("Dismiss").click();
    }
    tab.countTo(1);
  }

  @Test
  void blockedStorageIsSaidAtOnceAndPlayGoesOn() throws Exception {
    Tab tab = visitor();
    tab.page
        .context()
        .route(
            "**/worker/worker.js",
            route -> {
              String blocked =
                  "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };";
              route.fulfill(
                  new Route.FulfillOptions()
                      .setContentType("text/javascript")
                      .setBody(blocked + route.fetch().text()));
            });
    tab.visit(url()).awaitText("full or blocked");
    tab.openProbe(0).countTo(1);
    byte[] rescued = tab.download("Download a save");
    assertThat(StateFile.read(rescued, NesGame.open("p.nes", ProbeRom.bytes())).frame())
        .isPositive();
  }
}
