package twinpad.forensics;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.forensics.Traces.GAME;
import static twinpad.forensics.Traces.clean;
import static twinpad.forensics.Traces.flip;
import static twinpad.forensics.Traces.source;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.state.Container;
import twinpad.testing.Damage;
import twinpad.testing.Samples;
import twinpad.testing.ToyMachine;

class TraceFormatTest {
  private final byte[] whole = clean(2500);

  @Test
  void aVersion1FileIsStillRead() throws BadInputException {
    byte[] file = Samples.read("version1.tptrace");
    Comparison comparison = compare(file, file);
    assertThat(comparison.framesAgreed()).isEqualTo(21);
    assertThat(comparison.traces().get(0).title()).isEqualTo("Toy");
    assertThat(comparison.traces().get(0).combinedHash()).isNotNull();
  }

  @Test
  void aTraceCutAtAnyByteGivesExactlyItsWholeRecords() throws BadInputException {
    List<Integer> ends = new ArrayList<>();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    TraceWriter writer =
        new TraceWriter(
            piece -> {
              file.writeBytes(piece);
              ends.add(file.size());
            });
    ToyMachine machine = GAME.powerOn();
    writer.start(0, machine);
    Traces.play(writer, machine, 100, unused -> {});
    writer.end();
    for (int length = 0; length <= file.size(); length++) {
      TraceReader reader = new TraceReader(source("", Arrays.copyOf(file.toByteArray(), length)));
      int records = 0;
      while (reader.next() != null) {
        records++;
      }
      int cut = length;
      assertThat(records).isEqualTo(ends.stream().skip(1).filter(end -> end <= cut).count());
      assertThat(reader.damage()).isNull();
    }
  }

  @Property(tries = 200, seed = "19")
  void aCutOrDamagedTraceNeverShowsAFalseDifferenceOrAClosingRecord(
      @ForAll long seed, @ForAll boolean cut) {
    Random random = new Random(seed);
    try {
      Comparison comparison =
          compare(whole, cut ? Damage.cut(whole, random) : Damage.flipped(whole, random));
      assertThat(comparison.divergence()).isNull();
      assertThat(comparison.traces().get(1).combinedHash()).isNull();
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).containsAnyOf("not a Twinpad trace", "newer release");
    }
  }

  @Property(tries = 300, seed = "23")
  void aMiswrittenTraceIsComparedOrRefusedButNeverCrashes(@ForAll long seed) {
    try {
      byte[] faulty = Damage.miswritten(Traces.of(20, flip(9, 1)), new Random(seed));
      assertThat(compare(faulty, clean(20)).sentences()).isNotEmpty();
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).endsWith(".");
    }
  }

  @Test
  void anUnknownRecordIsSkipped() throws BadInputException {
    ByteWriter file = new ByteWriter().raw(Arrays.copyOf(whole, 5));
    Container.writeChunk(file, '?', new byte[3000]);
    file.raw(Arrays.copyOfRange(whole, 5, whole.length));
    assertThat(compare(whole, file.toArray()).framesAgreed()).isEqualTo(2501);
  }

  @Test
  void aBacklogKeepsAReadableTraceOfTheLatestFramesWithinItsLimit() throws BadInputException {
    Backlog backlog = new Backlog(20_000);
    TraceWriter writer = new TraceWriter(backlog::add);
    ToyMachine machine = GAME.powerOn();
    writer.start(0, machine);
    Traces.play(writer, machine, 9000, flip(8500, 3));
    writer.flush();
    assertThat(backlog.toFile().length).isLessThan(20_100);
    assertThat(backlog.reachesBackTo(0)).isFalse();
    Divergence found = compare(clean(9000), backlog.toFile()).divergence();
    assertThat(found.values().frame()).isEqualTo(8500);
  }

  @Test
  void anHourOfFourPlayersTakesUnder10MB() {
    long[] size = {0};
    TraceWriter writer = new TraceWriter(piece -> size[0] += piece.length);
    ToyMachine machine = GAME.withMemory(24 << 10).powerOn();
    writer.start(1, machine);
    for (int frame = 1; frame <= 216_000; frame++) {
      machine.advance(0, false);
      writer.frame(frame, 0x81818181L, frame, () -> machine);
      for (String other : List.of("b", "c", "d")) {
        writer.heard(other, other, frame, frame);
      }
    }
    assertThat(size[0]).isLessThan(10_000_000);
  }

  private static Comparison compare(byte[] left, byte[] right) throws BadInputException {
    return Comparison.of(List.of(source("a", left), source("b", right)), GAME);
  }
}
