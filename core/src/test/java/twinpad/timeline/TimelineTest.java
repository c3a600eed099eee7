package twinpad.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.testing.ToyMachine.hash;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;

class TimelineTest {
  private static final ToyGame GAME = ToyGame.SMALL;
  private static final int HOUR = 216_000;

  @Test
  void shuffledSeeksGiveTheStateAndPictureOfStraightPlayback() throws BadInputException {
    Timeline timeline = Timeline.of(movieOf(5000), GAME);
    List<Integer> targets = new ArrayList<>(List.of(0, 1, 31, 32, 33, 4999, 5000, 5000));
    new Random(1).ints(200, 0, 5000).forEach(targets::add);
    Collections.shuffle(targets, new Random(2));
    for (int target : targets) {
      timeline.seek(target);
      ToyMachine straight = straight(target);
      assertThat(hash(timeline.machine())).isEqualTo(hash(straight));
      if (target > 0) {
        assertThat(toy(timeline).picture).isEqualTo(straight.picture);
      }
    }
    assertThat(timeline.lastFrame()).isEqualTo(5000);
  }

  @Test
  void holdingRewindGoesBackFrameByFrameForAFewFramesOfWorkEach() {
    Timeline timeline = recorded(1000);
    for (int frame = 999; frame >= 0; frame--) {
      timeline.seek(timeline.frame() - 1);
      assertThat(hash(timeline.machine())).isEqualTo(hash(straight(frame)));
    }
    assertThat(toy(timeline).framesRun - 1000).isLessThan(4 * 1000);
  }

  @Test
  void rewindingWhileRecordingDropsTheFramesTakenBack() {
    Timeline timeline = recorded(700);
    timeline.seek(100);
    assertThat(timeline.movie(0).length()).isEqualTo(100);
    timeline.record(77, true);
    assertThat(timeline.lastFrame()).isEqualTo(101);
    assertThat(timeline.input(100)).isEqualTo(77);
    assertThat(timeline.input(101)).isZero();
  }

  @Test
  void aCutCanBeUndoneAfterPlayingOn() {
    Timeline timeline = recorded(700);
    timeline.seek(100);
    for (int i = 0; i < 900; i++) {
      timeline.record(5, true);
    }
    assertThat(timeline.canUndoCut()).isTrue();
    timeline.undoCut();
    assertThat(timeline.canUndoCut()).isFalse();
    assertThat(hash(timeline.machine())).isEqualTo(hash(straight(100)));
    timeline.seek(Integer.MAX_VALUE);
    assertThat(hash(timeline.machine())).isEqualTo(hash(straight(700)));
  }

  @Test
  void rewindingPastTheStartOfATakeAnchorsItThere() throws BadInputException {
    Timeline timeline = recorded(300);
    timeline.startTake();
    timeline.seek(250);
    for (int i = 0; i < 100; i++) {
      timeline.record(1, true);
    }
    Movie take = timeline.movie(timeline.takeStart());
    assertThat(take.length()).isEqualTo(100);
    assertThat(hash(take.start(GAME))).isEqualTo(hash(straight(250)));
  }

  @Test
  void pastTheEndOfAMovieNothingIsHeld() throws BadInputException {
    Timeline timeline = Timeline.of(movieOf(50), GAME);
    for (int i = 0; i < 51; i++) {
      timeline.play(true);
    }
    ToyMachine expected = straight(50);
    expected.advance(0, true);
    assertThat(hash(timeline.machine())).isEqualTo(hash(expected));
  }

  @Test
  void indexingAndPreviewsLeaveThePlayersMachineAlone() throws BadInputException {
    Timeline timeline = Timeline.of(recorded(2000).movie(0), GAME);
    timeline.play(true);
    assertThat(timeline.index(500)).isFalse();
    assertThat(timeline.verdict().kind()).isEqualTo(Verdict.Kind.PENDING);
    assertThat(timeline.index(1500)).isTrue();
    ToyMachine preview = (ToyMachine) timeline.preview(1000);
    assertThat(preview.frame()).isBetween(1000 - 32, 1000);
    assertThat(preview.picture).isEqualTo(straight(preview.frame()).picture);
    assertThat(hash(timeline.machine())).isEqualTo(hash(straight(1)));
    assertThat(timeline.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
  }

  @Test
  void lagFramesAreMarkedAndCountedUpToTheMachine() {
    Timeline timeline = recorded(100);
    timeline.seek(35);
    assertThat(timeline.lagFrames()).isEqualTo(3);
    assertThat(List.of(timeline.lagged(8), timeline.lagged(9))).containsExactly(false, true);
  }

  @Test
  void playbackNamesTheFirstCheckpointThatDiffers() throws BadInputException {
    Timeline timeline = Timeline.of(recorded(2000).movie(0), GAME);
    timeline.afterEachFrame(machine -> ((ToyMachine) machine).mixer += machine.frame() / 700);
    timeline.index(2000);
    assertThat(timeline.verdict()).isEqualTo(new Verdict(Verdict.Kind.DIFFERS, 1200, 600, false));
  }

  @Property(tries = 60, seed = "5")
  void aReplayEndsInTheVeryStateThatTheRecordingDid(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Timeline timeline = new Timeline(movieOf(0), GAME.powerOn(), 8000);
    byte[] saved = StateFile.write(timeline.machine());
    for (int action = 0; action < 40; action++) {
      switch (random.nextInt(12)) {
        case 0, 1 -> timeline.seek(timeline.frame() - random.nextInt(500));
        case 2 -> timeline.seek(timeline.frame() + random.nextInt(500));
        case 3 -> saved = StateFile.write(timeline.machine());
        case 4 -> timeline = Timeline.startingAt(StateFile.read(saved, GAME));
        case 5 -> timeline.undoCut();
        case 6 -> timeline.startTake();
        case 7 -> timeline.index(random.nextInt(300));
        default -> {
          for (int left = random.nextInt(400); left > 0; left--) {
            timeline.record(random.nextInt(4) == 0 ? random.nextLong() : 0, true);
          }
        }
      }
    }
    Movie movie = MovieFile.read(MovieFile.write(timeline.movie(timeline.takeStart())));
    Machine replayed = movie.start(GAME);
    for (int frame = 0; frame < movie.length(); frame++) {
      replayed.advance(movie.input(frame), false);
    }
    assertThat(StateFile.write(replayed)).isEqualTo(StateFile.write(timeline.machine()));
    Timeline checked = Timeline.of(movie, GAME);
    checked.index(movie.length());
    assertThat(checked.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
  }

  @Test
  void noSeekInATwoHourMovieRunsMoreThan300Frames() throws BadInputException {
    Timeline timeline = indexed(2 * HOUR);
    assertThat(timeline.sizeInBytes()).isLessThan(64_000_000);
    for (int frame = 0; frame <= 2 * HOUR; frame++) {
      if (timeline.seekCost(frame) > 300) {
        throw new AssertionError("The seek to " + frame + " runs " + timeline.seekCost(frame));
      }
    }
    int cost = timeline.seekCost(400_127);
    timeline.seek(400_127);
    assertThat(toy(timeline).framesRun).isEqualTo(cost);
  }

  @Test
  void aTwentyHourMovieStaysWithinTheSameMemory() throws BadInputException {
    Timeline timeline = indexed(20 * HOUR);
    assertThat(timeline.sizeInBytes()).isLessThan(64_000_000);
    timeline.seek(19 * HOUR);
    assertThat(hash(timeline.machine()))
        .isEqualTo(hash(straight(GAME.withMemory(24 * 1024), 19 * HOUR)));
  }

  /** A state of an ordinary cartridge's size, and input that changes ten times a second. */
  private static Timeline indexed(int frames) throws BadInputException {
    Timeline timeline = Timeline.of(movieOf(frames), GAME.withMemory(24 * 1024));
    assertThat(timeline.index(frames)).isTrue();
    return timeline;
  }

  private static long inputAt(int frame) {
    return frame / 6 * 37L % 256;
  }

  private static Movie movieOf(int frames) {
    Movie movie = Movie.startingAt(GAME.powerOn());
    for (int frame = 0; frame < frames; frame++) {
      movie.append(inputAt(frame));
    }
    return movie;
  }

  private static Timeline recorded(int frames) {
    Timeline timeline = Timeline.startingAt(GAME.powerOn());
    for (int frame = 0; frame < frames; frame++) {
      timeline.record(inputAt(frame), true);
    }
    return timeline;
  }

  private static ToyMachine straight(int frames) {
    return straight(GAME, frames);
  }

  private static ToyMachine straight(ToyGame game, int frames) {
    ToyMachine machine = game.powerOn();
    for (int frame = 0; frame < frames; frame++) {
      machine.advance(inputAt(frame), true);
    }
    return machine;
  }

  private static ToyMachine toy(Timeline timeline) {
    return (ToyMachine) timeline.machine();
  }
}
