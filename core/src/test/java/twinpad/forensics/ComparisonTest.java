package twinpad.forensics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static twinpad.forensics.Traces.GAME;
import static twinpad.forensics.Traces.clean;
import static twinpad.forensics.Traces.flip;
import static twinpad.forensics.Traces.source;
import static twinpad.testing.ToyMachine.hash;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.forensics.Divergence.Cause;
import twinpad.machine.Game;
import twinpad.state.NamedState;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;

class ComparisonTest {
  @Test
  void equalRunsAgreeOnEveryFrameAndHaveOneCombinedHash() throws BadInputException {
    Comparison same = compare(null, clean(3000), clean(3000));
    assertThat(same.divergence()).isNull();
    assertThat(same.framesAgreed()).isEqualTo(3001);
    Comparison shorter = compare(null, clean(3000), clean(2999));
    assertThat(shorter.lastAgreed()).isEqualTo(new Moment(0, 2999));
    assertThat(same.traces().get(1).combinedHash())
        .isEqualTo(same.traces().get(0).combinedHash())
        .isNotEqualTo(shorter.traces().get(1).combinedHash());
  }

  @Test
  void aFlippedBitIsFoundAtItsFrameAndAddressFromHashesAndAReplay() throws BadInputException {
    Comparison comparison = compare(GAME, Traces.of(3000, flip(1234, 0x312)), clean(3000));
    Divergence found = comparison.divergence();
    assertThat(comparison.lastAgreed().frame()).isEqualTo(1233);
    assertThat(found.row().moment().frame()).isEqualTo(1234);
    assertThat(found.oddOneOut()).isZero();
    assertThat(found.values().frame()).isEqualTo(1234);
    assertThat(found.values().workedOut()).isTrue();
    assertThat(found.values().differences())
        .extracting(Difference::name)
        .containsExactly("ram[$0312]");
  }

  @Property(tries = 300, seed = "17")
  void anyOneChangedByteOrNumberIsWorkedOutFromTheHashAlone(@ForAll long seed) {
    Random random = new Random(seed);
    ToyMachine machine = GAME.powerOn();
    random.nextBytes(machine.ram);
    NamedState before = NamedState.of(machine);
    int change = random.nextBoolean() ? 0x80 : 1 + random.nextInt(255);
    switch (random.nextInt(4)) {
      case 0 -> machine.mixer ^= change;
      case 1 -> machine.ram[machine.ram.length - 1 - random.nextInt(8)] ^= (byte) change;
      default -> machine.ram[random.nextInt(machine.ram.length)] ^= (byte) change;
    }
    NamedState found = before.neighbourWith(hash(machine));
    assertThat(Difference.between(found, NamedState.of(machine))).isEmpty();
  }

  @Test
  void whenOnlyALaterFrameHasStatesItSaysSo() throws BadInputException {
    for (Game game : new Game[] {null, GAME}) {
      Comparison comparison = compare(game, clean(3000), Traces.of(3000, flip(1234, 5, 600)));
      assertThat(comparison.divergence().row().moment().frame()).isEqualTo(1234);
      assertThat(comparison.divergence().values().differences())
          .extracting(Difference::name)
          .containsExactly("ram[$0005]", "ram[$0258]");
      assertThat(comparison.sentences())
          .contains(
              "The evidence allows only a later frame's values: 2 values differ at frame 2048.");
      assertThat(comparison.divergence().oddOneOut()).isEqualTo(game == null ? -1 : 1);
    }
  }

  @Test
  void twoPeersOutvoteAThirdWithoutTheGame() throws BadInputException {
    Divergence found = compare(null, clean(90), Traces.of(90, flip(64, 1)), clean(90)).divergence();
    assertThat(found.cause()).isEqualTo(Cause.OUTVOTED);
    assertThat(found.oddOneOut()).isOne();
    assertThat(found.values()).isNull();
  }

  @Test
  void differentInputIsNamedAsTheCause() throws BadInputException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    TraceWriter writer = new TraceWriter(file::writeBytes);
    ToyMachine machine = GAME.powerOn();
    writer.start(0, machine);
    machine.advance(1, true);
    writer.frame(1, 1, hash(machine), () -> machine);
    writer.end();
    Divergence found = compare(GAME, clean(9), file.toByteArray()).divergence();
    assertThat(found.cause()).isEqualTo(Cause.INPUTS);
    assertThat(found.values().differences().get(0).name()).isEqualTo("cpu.mixer");
  }

  @Test
  void oneTraceWithAPeersHashesAndAKeptStateIsEnough() throws BadInputException {
    Comparison comparison = compare(null, shared("ann", "bob", 0, 40));
    assertThat(comparison.peers()).containsExactly("ann (0)", "bob");
    assertThat(comparison.divergence().values().frame()).isEqualTo(40);
    assertThat(comparison.divergence().values().differences().get(0).name())
        .isEqualTo("ram[$0007]");
  }

  @Test
  void aPlayerInTwoTracesIsOnePeerAndFramesTakenBackByALoadAreNotCompared()
      throws BadInputException {
    Comparison comparison = compare(null, shared("ann", "bob", 3, -1), shared("bob", "ann", 9, -1));
    assertThat(comparison.peers()).containsExactly("ann (0)", "bob (1)");
    assertThat(comparison.divergence()).isNull();
    assertThat(comparison.lastAgreed()).isEqualTo(new Moment(7, 80));
  }

  @Test
  void aRunAloneLinesUpWithTheFirstEpochOfASharedGame() throws BadInputException {
    assertThat(compare(GAME, clean(50), shared("ann", "bob", 0, 40)).divergence().oddOneOut())
        .isEqualTo(2);
  }

  @Test
  void aDesyncThatWasNoticedIsNeverCalledEqualForLackOfHashes() throws BadInputException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    TraceWriter writer = new TraceWriter(file::writeBytes);
    writer.start(1, GAME.powerOn());
    writer.desync(GAME.powerOn());
    assertThat(compare(null, file.toByteArray(), clean(9)).differs()).isTrue();
  }

  @Test
  void anotherGameIsRefusedByName() {
    assertThatThrownBy(() -> compare(ToyGame.called("Other"), clean(9), clean(9)))
        .hasMessage("The traces are of another game (Toy), not Other.");
  }

  /** Epoch 4 to frame 50 and a little more, then epoch 7 from another state at frame 30. */
  private static byte[] shared(String self, String other, int overrun, int faultyFrame) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    TraceWriter writer = new TraceWriter(file::writeBytes);
    ToyMachine machine = GAME.powerOn();
    writer.identify(self, self);
    writer.start(4, machine);
    for (int frame = 1; frame <= 50 + overrun; frame++) {
      Traces.play(writer, machine, 1, unused -> {});
      if (frame == faultyFrame) {
        writer.desync(machine);
      }
      flip(faultyFrame, 7).accept(machine);
      writer.heard(other, other, frame, hash(machine));
      flip(faultyFrame, 7).accept(machine);
    }
    ToyMachine loaded = GAME.powerOn();
    for (int frame = 0; frame < 30; frame++) {
      loaded.advance(5, false);
    }
    writer.start(7, loaded);
    Traces.play(writer, loaded, 50, unused -> {});
    writer.end();
    return file.toByteArray();
  }

  private static Comparison compare(Game game, byte[]... files) throws BadInputException {
    List<TraceSource> sources = new ArrayList<>();
    for (byte[] file : files) {
      sources.add(source(String.valueOf(sources.size()), file));
    }
    return Comparison.of(sources, game);
  }
}
