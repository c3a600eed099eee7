package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.web.ProbeRom;

class TimeTravelTest extends PlayerTest {
  private byte[] downloadMovie() {
    tab.player.exports().movie();
    return tab.page.downloads.get("Probe.tpmovie");
  }

  private void rewind(double millis) {
    tab.player.controls().key("Backspace", true);
    tab.play(millis);
    tab.player.controls().key("Backspace", false);
  }

  @Test
  void holdingRewindGoesBackAsFarAsTheStartAndPlayGoesOnFromThere() {
    tab.pressA(3);
    rewind(5000);
    assertThat(tab.frame()).isZero();
    tab.play(500);
    assertThat(tab.count()).isZero();
    assertThat(tab.page.value("playback", "canUndoCut")).isEqualTo(true);
  }

  @Test
  void aPausedGameStepsOneFrameEachWay() {
    tab.tap("KeyP");
    int frame = tab.frame();
    tab.tap("Period");
    assertThat(tab.frame()).isEqualTo(frame + 1);
    tab.tap("Comma");
    tab.tap("Comma");
    assertThat(tab.frame()).isEqualTo(frame - 1);
  }

  @Test
  void slowMotionAndFastForwardKeepTheirSpeeds() {
    int start = tab.frame();
    tab.player.playback().setSpeed("25");
    tab.play(4000);
    assertThat(tab.frame() - start).isCloseTo(60, within(1));
    tab.player.controls().key("Space", true);
    tab.play(1000);
    assertThat(tab.frame() - start).isCloseTo(300, within(16));
  }

  @Test
  void scrubbingOnlyLooksAndPlayFromHereCutsAndCanBeUndone() {
    tab.pressA(1);
    int afterOne = tab.frame();
    tab.pressA(2);
    int end = tab.frame();
    tab.player.playback().scrub(afterOne);
    assertThat(tab.count()).isEqualTo(1);
    tab.player.playback().togglePause();
    tab.play(2000);
    assertThat(tab.frame()).isEqualTo(end);
    assertThat(tab.count()).isEqualTo(3);

    tab.player.playback().scrub(afterOne);
    tab.player.playback().playFromHere();
    tab.play(2000);
    assertThat(tab.count()).isEqualTo(1);
    tab.choose("Undo");
    tab.player.playback().scrub(Integer.MAX_VALUE);
    assertThat(tab.frame()).isEqualTo(end);
    assertThat(tab.count()).isEqualTo(3);
  }

  @Test
  void aMovieWithRewindsAndResetsReplaysToTheSameState() throws Exception {
    tab.pressA(3);
    rewind(80);
    tab.player.playback().reset();
    tab.pressA(1);
    tab.player.playback().powerCycle();
    tab.pressA(2);
    tab.player.exports().state();
    Timeline replay =
        Timeline.of(MovieFile.read(downloadMovie()), NesGame.open("p.nes", ProbeRom.bytes()));
    replay.seek(replay.lastFrame());
    assertThat(StateFile.write(replay.machine()))
        .isEqualTo(tab.page.downloads.get("Probe.tpstate"));
  }

  @Test
  void aWatchedMovieIgnoresTheKeysAndTheViewersSaveAndIsVerified() throws Exception {
    tab.pressA(1);
    tab.play(3000);
    byte[] movie = downloadMovie();
    tab.pressA(4);
    tab.open("run.tpmovie", movie);
    tab.pressA(2);
    tab.play(6000);
    assertThat(tab.count()).isEqualTo(1);
    assertThat(tab.page.value("playback", "verdict")).asString().startsWith("Verified");
    assertThat(visit().count()).isEqualTo(5);
    tab.player.saves().undoLoad();
    tab.play(50);
    assertThat(tab.count()).isEqualTo(5);
  }

  @Test
  void aTakeHoldsExactlyItsFramesAndItsCheatsCannotChange() throws Exception {
    int start = tab.frame();
    tab.player.exports().toggleTake();
    tab.player.settings().addCheats("SXIOPO");
    assertThat(tab.page.notices()).singleElement().asString().contains("End the take");
    tab.play(1000);
    tab.player.exports().toggleTake();
    Movie take = MovieFile.read(tab.page.downloads.get("Probe.tpmovie"));
    assertThat(take.length()).isEqualTo(tab.frame() - start);
    assertThat(take.startsFromPowerOn()).isFalse();
  }

  @Test
  void aTakeThatIsEndedFromBeforeItsStartStillHoldsItsFrames() throws Exception {
    tab.play(1000);
    tab.player.exports().toggleTake();
    tab.play(1000);
    tab.player.playback().scrub(10);
    tab.player.exports().toggleTake();
    assertThat(MovieFile.read(tab.page.downloads.get("Probe.tpmovie")).length())
        .isCloseTo(60, within(1));
  }

  @Test
  void aTakeOrAMovieOfNoFramesIsRefused() throws Exception {
    tab.player.exports().toggleTake();
    tab.player.exports().toggleTake();
    assertThat(tab.page.downloads).isEmpty();
    assertThat(tab.page.notices()).singleElement().asString().contains("no frames");
    tab.open(
        "empty.tpmovie",
        MovieFile.write(Movie.startingAt(NesGame.open("Probe.nes", ProbeRom.bytes()).powerOn())));
    assertThat(tab.page.notices()).containsExactly("This movie has no frames.");
  }

  @Test
  void anUndoDuringATakeSaysSoAndOffersTheTake() throws Exception {
    tab.tap("F2");
    tab.tap("F4");
    tab.player.exports().toggleTake();
    tab.play(1000);
    tab.player.saves().undoLoad();
    tab.play(50);
    assertThat(tab.page.notices()).contains("The take starts again here.");
    tab.choose("Download it so far");
    assertThat(MovieFile.read(tab.page.downloads.get("Probe.tpmovie")).length())
        .isCloseTo(60, within(2));
  }

  @Test
  void takingAMovieOverLeavesTheOwnBatterySaveAndSaysSo() throws Exception {
    tab.pressA(1);
    tab.play(1000);
    byte[] movie = downloadMovie();
    tab.pressA(4);
    tab.play(11_000);
    tab.open("run.tpmovie", movie);
    tab.play(600);
    tab.player.playback().playFromHere();
    tab.play(100);
    assertThat(tab.page.notices()).singleElement().asString().contains("Your own game is kept");
    FakeTab next = visit();
    assertThat(next.count()).isEqualTo(1);
    next.load("Mine");
    assertThat(next.count()).isEqualTo(5);
  }

  @Test
  void aLoadAndItsUndoDuringAMovieLeadBackToTheOwnGame() {
    tab.tap("F2");
    tab.pressA(2);
    tab.open("run.tpmovie", downloadMovie());
    tab.tap("F4");
    tab.choose("Undo");
    assertThat(tab.page.value("playback", "watching")).isEqualTo(false);
    assertThat(tab.count()).isEqualTo(2);
  }

  @Test
  void undoingACutSetsLongPlaySinceAside() {
    tab.pressA(1);
    tab.player.playback().scrub(5);
    tab.player.playback().playFromHere();
    tab.play(200);
    tab.pressA(3);
    tab.play(11_000);
    tab.player.playback().undoCut();
    tab.player.saves().refresh();
    tab.play(100);
    tab.load("Before undoing a cut");
    assertThat(tab.count()).isEqualTo(3);
  }

  @Test
  void aLoadDuringATakeMovesItsStart() throws Exception {
    tab.tap("F2");
    tab.play(1000);
    tab.player.exports().toggleTake();
    tab.play(1000);
    tab.tap("F4");
    tab.player.exports().toggleTake();
    assertThat(MovieFile.read(tab.page.downloads.get("Probe.tpmovie")).length()).isBetween(4, 7);
  }
}
