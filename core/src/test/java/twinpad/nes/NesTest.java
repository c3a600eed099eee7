package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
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
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;
import twinpad.state.StateVisitor;
import twinpad.testing.Damage;
import twinpad.testing.Samples;

class NesTest {
  private static final long RESET = InputWord.add(0, 0, InputWord.RESET_BUTTON);
  private static final long POWER = InputWord.add(0, 0, InputWord.POWER_BUTTON);

  /** Counts its starts in RAM and in battery RAM. */
  private final TestRom counter =
      new TestRom(0, 0).set(6, 2).program(new Program().raw(0xE6, 0x10).absolute(0xEE, 0x6000));

  @ParameterizedTest
  @CsvSource({"NTSC, 29780.5, 60.0988", "PAL, 33247.5, 50.0070", "DENDY, 35464, 50.0070"})
  void aFrameLastsAsLongAsOnTheConsole(Region region, double cycles, double hertz)
      throws BadInputException {
    NesGame game =
        new TestRom(0, 0)
            .program(new Program().awaitWarmUp().store(0x2001, 0x08))
            .open()
            .withRegion(region);
    Nes nes = TestRom.after(game.powerOn(), 4, 0);
    double total = 0;
    double samples = 0;
    for (int i = 0; i < 100; i++) {
      nes.advance(0, true);
      total += nes.workload().cycles();
      samples += nes.sampleCount();
    }
    assertThat(total / 100).isCloseTo(cycles, within(0.05));
    assertThat(game.framesPerSecond()).isCloseTo(hertz, within(0.0001));
    assertThat(samples / 100).isCloseTo(48_000 / hertz, within(0.05));
  }

  @Test
  void resetKeepsRamAndAPowerCycleKeepsOnlyTheBattery() throws BadInputException {
    Nes nes = TestRom.after(counter.open().powerOn(), 2, 0);
    nes.advance(RESET, false);
    assertThat(nes.dump(Memory.RAM)[0x10]).isEqualTo((byte) 2);
    nes.advance(POWER, false);
    assertThat(nes.dump(Memory.RAM)[0x10]).isEqualTo((byte) 1);
    assertThat(nes.battery()[0]).isEqualTo((byte) 3);
    assertThat(nes.frame()).isEqualTo(4);
  }

  @Test
  void aPaddedSaveLoadsAndAShortOrEmptyOneIsRefused() throws BadInputException {
    Nes nes = counter.open().powerOn();
    byte[] padded = new byte[0x8000];
    padded[0x1FFF] = 7;
    nes.loadBattery(padded);
    assertThatThrownBy(() -> nes.loadBattery(new byte[100])).hasMessageContaining("has 100 bytes");
    assertThatThrownBy(() -> nes.loadBattery(new byte[0])).hasMessageContaining("empty");
    assertThat(nes.battery()).isEqualTo(Arrays.copyOf(padded, 0x2000));
  }

  @Test
  void aStateBringsItsOwnSettingsButNotAnotherGame() throws BadInputException {
    NesGame game = counter.open();
    NesGame changed =
        game.withRegion(Region.DENDY)
            .withControllers(Controllers.ZAPPER)
            .withCheats(List.of(Cheat.parse("SXIOPO")));
    byte[] state = StateFile.write(TestRom.after(changed.powerOn(), 3, 0));
    Machine loaded = StateFile.read(state, game);
    assertThat(loaded.game().id()).isEqualTo(changed.id()).isNotEqualTo(game.id());
    assertThat(StateFile.write(loaded)).isEqualTo(state);
    assertThatThrownBy(() -> StateFile.read(state, new TestRom(0, 0).open()))
        .hasMessageContaining("another game");
  }

  /** The sample is frame 7 of a game that renders, plays a sample and counts MMC3 interrupts. */
  @Test
  void aVersion1StateOpensWholeAndPlaysOn() throws BadInputException {
    Nes straight = TestRom.after(sampleGame().powerOn(), 7, 0);
    Nes loaded = (Nes) StateFile.read(Samples.read("version1.tpstate"), sampleGame());
    assertThat(NamedState.of(loaded)).isEqualTo(NamedState.of(straight));
    assertThat(TestRom.after(loaded, 2, 0).pixels())
        .isEqualTo(TestRom.after(straight, 2, 0).pixels());
  }

  static NesGame sampleGame() throws BadInputException {
    Program program =
        new Program()
            .irqStartsHere()
            .raw(0xE6, 0x10)
            .absolute(0x8D, 0xE000)
            .absolute(0x8D, 0xE001)
            .raw(0x40);
    program
        .resetStartsHere()
        .storeVideo(0x3F01, 0x21, 0x22, 0x23)
        .store(0x4017, 0x40)
        .store(0x4010, 0x4F)
        .store(0x4015, 0x1F);
    program
        .store(0x4003, 0x09)
        .store(0xC000, 50)
        .store(0xE001, 0)
        .store(0x2000, 0x08)
        .store(0x2001, 0x1E)
        .raw(0x58);
    return new TestRom(4, 0).set(6, 2).program(program).open().withRevision(Revision.FIRST);
  }

  /** A runtime exception would be a trap in WebAssembly, which nothing can catch. */
  @Property(tries = 150, seed = "2")
  void anyValuesWithinTheDeclaredRangesMakeAConsoleThatRuns(@ForAll long seed)
      throws BadInputException {
    Random random = new Random(seed);
    int mapper = Boards.ALL.get(random.nextInt(Boards.ALL.size())).mapper();
    Nes nes =
        RandomGame.on(mapper, random.nextInt(6), seed)
            .withRegion(List.of(Region.values()).get(random.nextInt(3)))
            .powerOn();
    nes.visit(new Scrambler(random));
    int frame = nes.frame();
    assertThat(TestRom.after(nes, 2, 0).frame()).isEqualTo(frame + 2);
  }

  @Property(tries = 300, seed = "3")
  void aDamagedSetupIsRefusedOrRuns(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    NesGame game =
        RandomGame.on(Boards.ALL.get(random.nextInt(Boards.ALL.size())).mapper(), 0, seed);
    Bytes setup = Bytes.copyOf(Damage.flipped(game.id().setup().toArray(), random));
    try {
      assertThat(TestRom.after(game.withSetup(setup).powerOn(), 3, 0).frame()).isEqualTo(3);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageEndingWith(".");
    }
  }

  private static final class Scrambler extends StateVisitor {
    private final Random random;

    Scrambler(Random random) {
      this.random = random;
    }

    @Override
    public boolean loading() {
      return true;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      return switch (random.nextInt(4)) {
        case 0 -> min;
        case 1 -> max;
        default -> (int) random.nextLong(min, max + 1L);
      };
    }

    @Override
    public void bytes(String name, byte[] memory, int offset, int length) {
      for (int i = 0; i < length; i++) {
        memory[offset + i] = (byte) random.nextInt();
      }
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      Arrays.setAll(values, i -> range(name, 0, min, max));
    }
  }
}
