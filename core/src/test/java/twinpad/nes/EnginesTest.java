package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.BoardType;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;
import twinpad.state.Snapshot;

/**
 * The fast, blind and reference engines are one console. Every board in the registry takes part.
 */
class EnginesTest {
  static Stream<Integer> mappers() {
    return Boards.ALL.stream().map(BoardType::mapper);
  }

  @ParameterizedTest
  @MethodSource("mappers")
  void everyBoardRunsAlikeOnAllEnginesAndAcrossASave(int mapper) throws BadInputException {
    assertEnginesAgree(RandomGame.on(mapper, mapper % 3, mapper), 10, mapper);
  }

  @Property(tries = 14, seed = "21")
  void everyDeviceAndSettingRunsAlikeOnAllEngines(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    int[] mappers = {4, 5, 19, 24, 69, 85, 99};
    NesGame game =
        RandomGame.on(mappers[random.nextInt(mappers.length)], 0, seed)
            .withSetting(Setting.SCATTERED_INPUT, random.nextInt(2))
            .withSetting(Setting.EXTRA_LINES, random.nextInt(3) * random.nextInt(150));
    if (random.nextBoolean()) {
      game =
          game.withSetting(Setting.VS_PPU, 1 + random.nextInt(13))
              .withControllers(Controllers.ZAPPER);
    } else {
      game = game.withControllers(List.of(Controllers.values()).get(4 + random.nextInt(7)));
    }
    assertEnginesAgree(game, 9, seed);
  }

  @Test
  void aDiskLoadsAlikeOnAllEnginesAndAcrossASave() throws BadInputException {
    assertEnginesAgree(TestDisk.open(), 50, 2);
  }

  @Property(tries = 6, seed = "20")
  void theDiskSystemsTimerAndSoundRunAlikeOnAllEngines(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Program program =
        new Program()
            .irqStartsHere()
            .absolute(0xAD, 0x4030)
            .raw(0x65, 0, 0x85, 0, 0x68, 0x09, 0x04, 0x48, 0x40);
    int loop = program.resetStartsHere().store(0x4017, 0x40).here();
    while (program.here() < Program.ORIGIN + 0xE00) {
      program
          .store(0x4020 + random.nextInt(6), random.nextInt(256) | 1)
          .store(0x4080 + random.nextInt(11), random.nextInt(256));
      program
          .raw(0x58)
          .delay(1 + random.nextInt(255))
          .absolute(0x6D, 0x4090 + random.nextInt(8))
          .absolute(0x6D, 0x4030 + random.nextInt(4))
          .raw(0x65, 1, 0x85, 1);
    }
    assertEnginesAgree(TestDisk.running(program.absolute(0x4C, loop)), 8, seed);
  }

  @Property(tries = 40, seed = "1")
  void randomAccessesOnEveryDotLeaveTheSameStatesAndPictures(@ForAll long seed)
      throws BadInputException {
    Random random = new Random(seed);
    int[] mappers = {0, 4, 4, 5, 9, 64};
    NesGame game =
        RandomGame.on(mappers[random.nextInt(mappers.length)], 0, seed)
            .withRegion(List.of(Region.values()).get(random.nextInt(5) % 3))
            .withControllers(List.of(Controllers.values()).get(random.nextInt(4)))
            .withRevision(random.nextInt(4) == 0 ? Revision.FIRST : Revision.LATEST);
    assertEnginesAgree(game, 18, seed);
  }

  @Test
  void theBuiltInGameTakesTheFastPathsAndTheReferenceEngineNone()
      throws BadInputException, IOException {
    NesGame game =
        NesGame.open("Brink.nes", Files.readAllBytes(Path.of("../static/game/builtin.nes")));
    Nes nes = TestRom.after(game.powerOn(), 60, 0);
    assertThat(nes.workload().singleDots()).isLessThan(1000);
    assertThat(nes.workload().skippedCycles()).isGreaterThan(nes.workload().cycles() / 4);

    nes.useReferenceEngine(true);
    nes.advance(0, true);
    assertThat(nes.workload().singleDots()).isEqualTo(3 * nes.workload().cycles());
    assertThat(nes.workload().skippedCycles()).isZero();
    assertEnginesAgree(game, 40, 1);
  }

  @Test
  void pollingTheStatusRegisterDoesNotBreakUpLines() throws BadInputException {
    Program program =
        new Program().store(0x2001, 0x1E).awaitVblank().absolute(0x4C, Program.ORIGIN);
    Workload work = TestRom.after(TestRom.running(program), 5, 0).workload();
    assertThat(work.singleDots()).isLessThan(3000);
    assertThat(work.skippedCycles()).isGreaterThan(25_000);
  }

  /**
   * Each frame puts some sprites on a random line, waits for a flag, and marks that moment in grey.
   */
  @Property(tries = 12, seed = "4")
  void aPollForTheSpriteFlagsEndsOnTheSameCycle(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Program program = new Program();
    while (program.here() < Program.ORIGIN + 0xE00) {
      int y = random.nextInt(240);
      program.awaitVblank().store(0x2003, 0).store(0x2000, random.nextInt(64)).store(0x2001, 0x1E);
      for (int sprite = random.nextInt(11); sprite >= 0; sprite--) {
        program.store(
            0x2004, y + random.nextInt(4), random.nextInt(), random.nextInt(), random.nextInt());
      }
      program.store(0x2003, 0).delay(255).delay(200);
      int loop = program.here();
      program
          .absolute(0xAD, 0x2002)
          .raw(0x29, random.nextBoolean() ? 0xC0 : 0xA0)
          .branchTo(0xF0, loop);
      program.store(0x2001, 0x1F).absolute(0xAD, 0x2004).raw(0x65, 0x00, 0x85, 0x00);
    }
    assertEnginesAgree(new TestRom(0, 0).program(program).randomChr(seed).open(), 16, seed);
  }

  /** A program, warmed up, whose handler notes in RAM where each IRQ caught a delay loop. */
  private static Program notingIrqs(UnaryOperator<Program> acknowledge) {
    return acknowledge
        .apply(new Program().irqStartsHere())
        .raw(0x8A, 0x65, 0, 0x2A, 0x85, 0, 0x40)
        .resetStartsHere()
        .store(0x4017, 0x40)
        .awaitWarmUp();
  }

  /** MC-ACC counts each fall of A12, and RAMBO-1 waits for one. */
  @Property(tries = 16, seed = "6")
  void boardsThatSeeEachFallOfA12FireOnTheSameCycle(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Program program = notingIrqs(irq -> irq.store(0xE000, 0).store(0xE001, 0));
    program.store(0x4014, 0xF0).store(0x2001, 0x18).store(0xE001, 0);
    int loop = program.raw(0x58).here();
    while (program.here() < Program.ORIGIN + 0xE00) {
      program.store(0x2000, random.nextInt(64)).store(0xC000, random.nextInt(30));
      program.store(0xC000 + random.nextInt(2), random.nextInt(20) & ~1);
      for (int wait = random.nextInt(5); wait >= 0; wait--) {
        program.delay(1 + random.nextInt(255));
      }
    }
    TestRom rom =
        new TestRom(random.nextInt(4) == 0 ? 64 : 4, 3).program(program.absolute(0x4C, loop));
    assertEnginesAgree(rom.randomChr(seed).open(), 9, seed);
  }

  /** Tall sprites mix the pattern tables, and so clock MMC3 up to four times a line. */
  @Property(tries = 24, seed = "7")
  void closeIrqsFireOnTheSameCycleAndLeaveMostDotsInSpans(@ForAll long seed)
      throws BadInputException {
    Random random = new Random(seed);
    Program program = notingIrqs(irq -> irq.store(0xE000, 0).store(0xE001, 0));
    int top = random.nextInt(200);
    for (int sprite = 0; sprite < 64; sprite++) {
      program.store(0x2004, top + random.nextInt(64), random.nextInt(), 0, random.nextInt());
    }
    int loop = program.store(0x2001, 0x18).store(0xE001, 0).raw(0x58).here();
    while (program.here() < Program.ORIGIN + 0xE00) {
      program.store(0x2000, random.nextInt(64) | (random.nextInt(2) << 5));
      program.store(0xC000, random.nextInt(1 << random.nextInt(8))).store(0xC001, 0);
      if (random.nextInt(8) == 0) {
        program.store(0x2003, random.nextInt(256));
      }
      program.delay(1 + random.nextInt(255)).delay(1 + random.nextInt(255));
    }
    NesGame game = new TestRom(4, 0).program(program.absolute(0x4C, loop)).randomChr(seed).open();

    assertEnginesAgree(game, 7, seed, false);
    assertThat(TestRom.after(game.powerOn(), 7, 0).workload().singleDots()).isLessThan(3000);
  }

  /** MMC2 sees only the tiles that switch it, and MMC5 only those that it alters. */
  @Property(tries = 12, seed = "5")
  void boardsThatWatchFetchesMissNoneThatMatter(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    int[] tiles = random.ints(200, 0xE0, 0x100).toArray();
    int[] registers = {0x5101, 0x5104, 0x5105, 0x5123, 0x5127, 0x512B, 0xB000, 0xC000, 0xE000};
    Program program = new Program().awaitWarmUp().storeVideo(0x2000, tiles).store(0x2001, 0x1E);
    int loop = program.here();
    while (program.here() < Program.ORIGIN + 0xE00) {
      int value = random.nextInt(256) & (random.nextBoolean() ? 0xFF : 0x55);
      program
          .store(registers[random.nextInt(registers.length)], value)
          .store(0x2000, random.nextInt(64))
          .store(0x2005, random.nextInt(256), 0)
          .delay(1 + random.nextInt(255));
    }
    program.absolute(0x4C, loop);
    for (int mapper : new int[] {5, 9}) {
      TestRom rom = new TestRom(mapper, 0).sizes(64, 32).program(program).randomChr(seed);
      assertEnginesAgree(rom.open(), 8, seed);
    }
  }

  /** The handler notes when each IRQ came, and the loop whether one is pending. */
  @Property(tries = 8, seed = "10")
  void mmc5CountsTheLinesThatABlindFramePasses(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Program program = notingIrqs(irq -> irq.absolute(0x2C, 0x5204)).store(0x2001, 0x18);
    int loop = program.raw(0x58).here();
    while (program.here() < Program.ORIGIN + 0xE00) {
      program.store(0x5203, random.nextInt(240)).store(0x5204, random.nextInt(256));
      program.store(0x5200, random.nextInt(256));
      if (random.nextBoolean()) {
        program.store(0x2006, random.nextInt(256), random.nextInt(256));
      }
      for (int wait = random.nextInt(12); wait >= 0; wait--) {
        program.delay(1 + random.nextInt(255));
      }
      program.absolute(0xAD, 0x5204).raw(0x65, 1, 0x2A, 0x85, 1);
    }
    TestRom rom = new TestRom(5, 0).sizes(64, 32).program(program.absolute(0x4C, loop));
    assertEnginesAgree(rom.randomChr(seed).open(), 9, seed, false);
  }

  /** Each frame changes one source of a picture that otherwise stands still. */
  @Property(tries = 6, seed = "9")
  void aLineIsDrawnAgainWhenAnyOfItsSourcesChanges(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    Program program = new Program().awaitWarmUp().store(0x2006, 0x3F, 0);
    program.store(0x2007, random.ints(32, 0, 64).toArray()).store(0x2006, 0, 0);
    program.store(0x2007, random.ints(32, 0, 256).toArray());
    int[] view = {0, 0, 0, 0x1E};
    for (int frame = 0; frame < 60; frame++) {
      program.awaitVblank();
      int value = random.nextInt(256);
      switch (frame % 10) {
        case 0 -> program.store(0x2006, 0x20 + random.nextInt(8), value).store(0x2007, 1);
        case 1 -> program.store(0x2006, 0x23 + (value & 4), 0xC0 | value).store(0x2007, value);
        case 2 -> program.store(0x2006, 0, random.nextInt(32)).store(0x2007, value);
        case 3 -> program.store(0x2006, 0x3F, random.nextInt(4)).store(0x2007, value);
        case 4 -> program.store(0x2003, 4).store(0x2004, value, 0, value, value);
        case 5 -> program.store(0x8000, value);
        case 6 -> view[random.nextInt(2)] ^= 1 << random.nextInt(8);
        case 7 -> view[2] = value & 0x13;
        case 8 -> view[3] = random.nextBoolean() ? value : value | 0x18;
        default -> view[3] |= 0x18;
      }
      program.store(0x2000, view[2]).store(0x2005, view[0], view[1]).store(0x2001, view[3]);
    }
    TestRom banked = new TestRom(3, 1).sizes(32, 32).program(program).randomChr(seed);
    assertEnginesAgree(banked.open(), 64, seed, false);
    assertEnginesAgree(new TestRom(0, 0).sizes(32, 0).program(program).open(), 64, seed, false);
  }

  private static void assertEnginesAgree(NesGame game, int frames, long seed)
      throws BadInputException {
    assertEnginesAgree(game, frames, seed, true);
  }

  private static void assertEnginesAgree(NesGame game, int frames, long seed, boolean pressing)
      throws BadInputException {
    Random random = new Random(seed);
    Nes reference = game.powerOn();
    Nes fast = game.powerOn();
    Nes blind = game.powerOn();
    reference.useReferenceEngine(true);
    for (Nes nes : List.of(reference, fast)) {
      nes.liftSpriteLimit(seed % 2 == 0);
    }
    Snapshot reused = Snapshot.of(fast);
    for (int frame = 1; frame <= frames; frame++) {
      long input =
          pressing
              ? game.addControls(RandomGame.input(random), 0, random.nextInt() & 0xFFFFF000)
              : 0;
      reference.advance(input, true);
      int[] formerPixels = fast.pixels().clone();
      int[] formerVersions = fast.rowVersions().clone();
      fast.advance(input, true);
      for (int row = 0, at = 0; row < formerVersions.length; row++, at += 256) {
        if (!Arrays.equals(formerPixels, at, at + 256, fast.pixels(), at, at + 256)) {
          assertThat(fast.rowVersions()[row]).isNotEqualTo(formerVersions[row]);
        }
      }
      blind.advance(input, false);
      Map<String, String> expected = NamedState.of(reference);
      assertThat(NamedState.of(fast)).as("fast, frame %d", frame).containsAllEntriesOf(expected);
      assertThat(NamedState.of(blind)).as("blind, frame %d", frame).containsAllEntriesOf(expected);
      assertThat(Arrays.mismatch(fast.pixels(), reference.pixels()))
          .as("first wrong pixel, frame %d", frame)
          .isEqualTo(-1);
      reused.capture(fast);
      assertThat(reused.hash()).as("hash, frame %d", frame).isEqualTo(Snapshot.of(fast).hash());
      if (frame % 4 == 0) {
        blind = (Nes) StateFile.read(StateFile.write(blind), game);
        fast.advance(RandomGame.input(random), false);
        reused.restore(fast);
      }
    }
  }

  /**
   * Tints change at any dot, among sprites, with rendering on and off, and more often than the PPU
   * can note.
   */
  @Property(tries = 8, seed = "8")
  void tintsFallOnTheSamePixelsWithoutBreakingUpLines(@ForAll long seed) throws BadInputException {
    Random random = new Random(seed);
    int layers = new int[] {0x1E, 0x18, 0x0A, 0}[random.nextInt(4)];
    Program program =
        new Program()
            .awaitWarmUp()
            .storeVideo(0x3F00, random.ints(32, 0, 0x40).toArray())
            .store(0x4014, 0xF0);
    int loop = program.here();
    while (program.here() < Program.ORIGIN + 0xE00) {
      program.store(0x2001, layers | (random.nextInt(256) & 0xE1));
      if (random.nextInt(40) == 0) {
        program.delay(1 + random.nextInt(60));
      }
    }
    program.absolute(0x4C, loop);

    for (int mapper : new int[] {0, 5}) {
      NesGame game = new TestRom(mapper, 0).program(program).randomChr(seed).open();
      assertEnginesAgree(game, 7, seed);
      assertThat(TestRom.after(game.powerOn(), 7, 0).workload().singleDots()).isLessThan(500);
    }
  }
}
