package twinpad.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static twinpad.testing.ToyMachine.hash;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;

/** Timelines that go on under other settings. Each setting makes the toy run differently. */
class SpansTest {
  private static final ToyGame GAME = ToyGame.SMALL;

  private static ToyGame withSetting(int setting) {
    return GAME.withSetup(Bytes.copyOf(new byte[setting]));
  }

  private static void record(Timeline timeline, int frames) {
    for (int i = 0; i < frames; i++) {
      timeline.record(timeline.frame() % 7, true);
    }
  }

  private static void change(Timeline timeline, int setting) throws BadInputException {
    timeline.goOnFrom(timeline.machine().continuedAs(withSetting(setting)));
  }

  private static Timeline reopened(Movie movie) throws BadInputException {
    return Timeline.of(MovieFile.read(MovieFile.write(movie)), GAME);
  }

  @Test
  void theFrameOnWhichASpanStartsHasItsMachineAndThePictureBefore() throws BadInputException {
    Timeline timeline = Timeline.startingAt(GAME.powerOn());
    record(timeline, 100);
    int picture = ((ToyMachine) timeline.machine()).picture;
    change(timeline, 1);
    record(timeline, 100);
    List<Machine> setUp = new ArrayList<>();
    timeline.setUpMachinesWith(setUp::add);

    timeline.seek(100);

    assertThat(timeline.machine().game()).isEqualTo(withSetting(1));
    assertThat(((ToyMachine) timeline.lastRun()).picture).isEqualTo(picture);
    assertThat(setUp).contains(timeline.machine(), timeline.lastRun());
  }

  @Test
  void aSpanThatDiffersAtItsEndIsFoundThoughTheNextHasItsOwnAnchor() throws BadInputException {
    Timeline timeline = Timeline.startingAt(GAME.powerOn());
    record(timeline, 100);
    change(timeline, 1);
    record(timeline, 100);
    Timeline replay = reopened(timeline.movie(0));

    replay.afterEachFrame(machine -> ((ToyMachine) machine).mixer += machine.frame() == 50 ? 1 : 0);
    replay.index(200);

    assertThat(replay.verdict()).isEqualTo(new Verdict(Verdict.Kind.DIFFERS, 100, 0, false));
  }

  /** The state is of other settings, before the movie's start, or past its end. */
  @ParameterizedTest
  @CsvSource({"1, 30", "0, 5", "0, 500"})
  void resumingAtAStateThatTheMovieCannotReachKeepsBoth(int setting, int frame)
      throws BadInputException {
    Timeline played = Timeline.startingAt(GAME.powerOn());
    record(played, 60);
    Timeline other = Timeline.startingAt(withSetting(setting).powerOn());
    record(other, frame);

    Timeline resumed = Timeline.resuming(played.movie(10), other.machine());
    assertThat(hash(resumed.machine())).isEqualTo(hash(other.machine()));
    record(resumed, 1);
    Timeline again = Timeline.resuming(resumed.recording(), resumed.machine());
    assertThat(again.frame()).isEqualTo(again.lastFrame()).isEqualTo(61);

    again.seek(40);
    played.seek(40);
    assertThat(hash(again.machine())).isEqualTo(hash(played.machine()));
  }

  @Test
  void aSpanOfAnotherGameIsRefused() {
    Movie movie = Movie.startingAt(GAME.powerOn());
    movie.append(0);
    movie.beginSpan(ToyGame.called("Other").powerOn());

    assertThatThrownBy(() -> reopened(movie)).hasMessageContaining("a state of its own game");
  }

  /** The model is the state file of every frame, which a cut shortens and its undo brings back. */
  @Property(tries = 80, seed = "6")
  void everyFrameIsSeekableAsItWasPlayedWhateverIsDone(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Timeline timeline = new Timeline(Movie.startingAt(GAME.powerOn()), GAME.powerOn(), 8000);
    List<byte[]> states = new ArrayList<>(List.of(StateFile.write(timeline.machine())));
    List<byte[]> beforeCut = states;
    for (int action = 0; action < 40; action++) {
      int kind = random.nextInt(9);
      if (kind >= 5 && timeline.frame() < timeline.lastFrame()) {
        beforeCut = states;
        states = new ArrayList<>(states.subList(0, timeline.frame() + 1));
      }
      switch (kind) {
        case 0 -> timeline.seek(random.nextInt(states.size()));
        case 1 -> {
          List<Integer> starts = timeline.recording().spanStarts();
          timeline.seek(starts.get(random.nextInt(starts.size())));
        }
        case 2 -> timeline.index(random.nextInt(300));
        case 3 -> {
          states = timeline.canUndoCut() ? beforeCut : states;
          timeline.undoCut();
        }
        case 4 ->
            timeline =
                Timeline.resuming(reopened(timeline.recording()).recording(), timeline.machine());
        case 5, 6 -> {
          change(timeline, random.nextInt(3));
          states.set(timeline.frame(), StateFile.write(timeline.machine()));
        }
        default -> {
          for (int left = 1 + random.nextInt(300); left > 0; left--) {
            record(timeline, 1);
            states.add(StateFile.write(timeline.machine()));
          }
        }
      }
      assertThat(timeline.lastFrame()).isEqualTo(states.size() - 1);
      assertThat(StateFile.write(timeline.machine())).isEqualTo(states.get(timeline.frame()));
    }

    Timeline replay = reopened(timeline.movie(random.nextInt(states.size())));
    replay.index(states.size());
    replay.seek(replay.lastFrame());
    assertThat(StateFile.write(replay.machine())).isEqualTo(states.get(timeline.frame()));
    assertThat(replay.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
  }
}
