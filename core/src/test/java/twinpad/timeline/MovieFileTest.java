package twinpad.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.state.Container;
import twinpad.testing.Damage;
import twinpad.testing.Samples;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;

class MovieFileTest {
  private static final ToyGame GAME = ToyGame.SMALL;

  /** Version 1, anchored at frame 10 of the toy game, holding 8 in its frames 3 and 4. */
  private static final String VERSION_1 = "version1.tpmovie";

  @Test
  void aVersion1FileStillPlaysAndVerifies() throws BadInputException {
    Timeline timeline = Timeline.of(MovieFile.read(Samples.read(VERSION_1)), GAME);
    timeline.index(1000);
    assertThat(timeline.firstFrame()).isEqualTo(10);
    assertThat(timeline.input(13)).isEqualTo(8);
    assertThat(timeline.verdict())
        .extracting(Verdict::kind, Verdict::frame)
        .containsExactly(Verdict.Kind.VERIFIED, 700);
  }

  @Test
  void anHourOfTwoBusyPlayersTakesAtMost100KB() throws BadInputException {
    Random random = new Random(3);
    Movie movie = Movie.startingAt(GAME.powerOn());
    long input = 0;
    for (int frame = 0; frame < 216_000; frame++) {
      for (int pad = 0; pad < 2; pad++) {
        input ^= random.nextInt(12) == 0 ? (1L + random.nextInt(255)) << (8 * pad) : 0;
      }
      movie.append(input, random.nextLong());
    }
    byte[] file = MovieFile.write(movie);
    assertThat(file.length).isLessThanOrEqualTo(100_000);
    Movie read = MovieFile.read(file);
    assertThat(read.checkpoints).isEqualTo(movie.checkpoints).hasSize(360);
    for (int frame = 0; frame < 216_000; frame++) {
      assertThat(read.input(frame)).isEqualTo(movie.input(frame));
    }
  }

  @Test
  void aMovieCutOffAtAnyByteIsRefused() {
    byte[] file = anchored();
    for (int length = 0; length < file.length; length++) {
      byte[] cut = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> MovieFile.read(cut)).isInstanceOf(BadInputException.class);
    }
  }

  @Property(tries = 500, seed = "7")
  void aMiswrittenMovieIsRefusedOrPlaysButNeverCrashes(@ForAll long seed) {
    try {
      Movie movie = MovieFile.read(Damage.miswritten(anchored(), new Random(seed)));
      Timeline timeline = Timeline.of(movie, GAME);
      assertThat(timeline.index(movie.length())).isTrue();
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).startsWith("This ").endsWith(".");
    }
  }

  @Test
  void aChangedByteAnotherGameAndANewerReleaseAreEachNamed() {
    byte[] damaged = anchored();
    damaged[20] ^= 1;
    assertThatThrownBy(() -> MovieFile.read(damaged)).hasMessageContaining("damaged");
    byte[] newer = anchored();
    newer[4] = 3;
    assertThatThrownBy(() -> MovieFile.read(newer)).hasMessageContaining("newer release");
    assertThatThrownBy(() -> Timeline.of(MovieFile.read(anchored()), ToyGame.called("Other")))
        .hasMessageContaining("another game, not Other");
  }

  @Test
  void anUnknownChunkIsSkipped() throws BadInputException {
    ByteWriter out = new ByteWriter().raw(anchored());
    Container.writeChunk(out, '?', new byte[9]);
    assertThat(MovieFile.write(MovieFile.read(out.toArray()))).isEqualTo(anchored());
  }

  @Test
  void onlyAnUntouchedMachineNeedsNoAnchor() {
    ToyMachine machine = GAME.powerOn();
    assertThat(Movie.startingAt(machine).startsFromPowerOn()).isTrue();
    machine.ram[0] = 1;
    assertThat(Movie.startingAt(machine).startsFromPowerOn()).isFalse();
  }

  private static byte[] anchored() {
    Timeline timeline = Timeline.startingAt(GAME.powerOn());
    for (int frame = 0; frame < 700; frame++) {
      timeline.record(frame == 13 || frame == 14 ? 8 : 0, false);
    }
    return MovieFile.write(timeline.movie(10));
  }
}
