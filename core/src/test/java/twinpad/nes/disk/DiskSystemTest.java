package twinpad.nes.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.Buttons;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.Setting;
import twinpad.nes.TestDisk;
import twinpad.nes.TestRom;
import twinpad.nes.ppu.Palette;
import twinpad.state.Snapshot;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/** The probe disk's game reads its side again and again, through the drive's registers and IRQs. */
class DiskSystemTest {
  private static final int SIDE = 0x10;
  private static final int SAVE = 0x11;
  private static final int FAILURES = 0x13;
  private static final int A = 0x01;
  private static final int SELECT = 0x04;
  private static final int START = 0x08;

  /** Enough for two passes over a side. */
  private static final int SETTLED = 70;

  private static final int CHANGED = 80 + SETTLED;

  @Test
  void theBiosBootsSideAAndTheGameShowsIt() throws BadInputException {
    Nes nes = booted(TestDisk.open());
    assertThat(ram(nes, SIDE)).isEqualTo(1);
    assertThat(ram(nes, FAILURES)).isZero();
    nes.setPalette(Palette.indices());
    assertThat(TestRom.after(nes, 1, 0).pixels()).containsOnly(0x12, 0x30);
  }

  @Test
  void aSideThatIsHeldOrGuessedIsChangedToOnce() throws BadInputException {
    Nes nes = booted(TestDisk.open());
    run(nes, 1, side(nes, 2));
    assertThat(nes.diskSide()).isEqualTo(2);
    assertThat(nes.diskBusy()).isTrue();
    Nes held = (Nes) nes.continuedAs(nes.game());
    run(nes, CHANGED, 0);
    run(held, CHANGED - 1, side(held, 2));
    run(held, 1, 0);
    assertThat(ram(nes, SIDE)).isEqualTo(2);
    assertThat(Snapshot.of(held).hash()).isEqualTo(Snapshot.of(nes).hash());
  }

  @Test
  void theFirstSeatThatNamesASideHasTheDrive() throws BadInputException {
    NesGame game = TestDisk.open();
    Buttons buttons = game.buttons();
    long input =
        game.addControls(game.addControls(0, 0, buttons.insertSide(2)), 1, buttons.insertSide(1));
    assertThat(InputWord.side(InputWord.shared(input))).isEqualTo(2);
    assertThat(buttons.insertSide(3)).isZero();
    assertThat(new TestRom(0, 0).open().addControls(0, 0, buttons.insertSide(2))).isZero();
  }

  @Test
  void aGameThatAsksTheBiosForASideGetsItUnlessSidesAreManual() throws BadInputException {
    Nes automatic = pressed(booted(TestDisk.open()), SELECT);
    assertThat(ram(automatic, SIDE)).isEqualTo(2);
    assertThat(ram(automatic, FAILURES)).isZero();
    Nes manual = pressed(booted(TestDisk.open().withSetting(Setting.MANUAL_SIDES, 1)), SELECT);
    assertThat(ram(manual, SIDE)).isEqualTo(1);
    assertThat(ram(manual, FAILURES)).isOne();
  }

  @Test
  void aGameThatWaitsForTheDiskToComeOutHasItTurnedOver() throws BadInputException {
    assertThat(ram(run(pressed(booted(TestDisk.open()), START), CHANGED, 0), SIDE)).isEqualTo(2);
    NesGame manual = TestDisk.open().withSetting(Setting.MANUAL_SIDES, 1);
    assertThat(run(pressed(booted(manual), START), CHANGED, 0).diskSide()).isEqualTo(1);
  }

  @Test
  void whatAGameWritesIsTheBatterySaveAndOutlastsThePower() throws BadInputException {
    NesGame game = TestDisk.open();
    Nes nes = pressed(pressed(booted(game), A), A);
    assertThat(ram(nes, SAVE)).isEqualTo(2);
    byte[] expected = TestDisk.image();
    int header = new String(expected, StandardCharsets.ISO_8859_1).indexOf("SAVE    ");
    expected[header + 14] = 2;
    assertThat(nes.battery()).isEqualTo(expected);
    assertThat(game.file()).startsWith(TestDisk.image());

    run(run(nes, 1, game.addControls(0, 0, game.buttons().power())), SETTLED, 0);
    assertThat(ram(nes, SAVE)).isEqualTo(2);
    Nes other = game.powerOn();
    other.loadBattery(expected);
    assertThat(ram(run(other, SETTLED, 0), SAVE)).isEqualTo(2);
  }

  @Test
  void aSaveOfAnotherGameOrWithTooManyChangesIsRefused() throws BadInputException {
    Nes nes = TestDisk.open().powerOn();
    byte[] otherGame = TestDisk.image();
    otherGame[16]++;
    byte[] rewritten = TestDisk.image();
    Arrays.fill(rewritten, 1000, 70_000, (byte) 1);
    for (byte[] save : List.of(otherGame, rewritten)) {
      assertThatThrownBy(() -> nes.loadBattery(save))
          .hasMessageContaining("disk save differs too much");
    }
    assertThat(nes.battery()).isEqualTo(TestDisk.image());
  }

  @Test
  void aMovieReplaysAChangeOfSideAndAWrite() throws BadInputException {
    NesGame game = TestDisk.open();
    Timeline timeline = Timeline.startingAt(game.powerOn());
    for (int frame = 0; frame < 300; frame++) {
      int controls = frame == 60 ? game.buttons().insertSide(2) : frame / 4 == 50 ? A : 0;
      timeline.record(game.addControls(0, 1, controls), false);
    }
    Movie movie = MovieFile.read(MovieFile.write(timeline.movie(0)));
    Nes replayed = game.powerOn();
    while (replayed.frame() < movie.length()) {
      replayed.advance(movie.input(replayed.frame()), false);
    }
    assertThat(List.of(ram(replayed, SIDE), ram(replayed, SAVE))).containsExactly(2, 1);
    assertThat(StateFile.write(replayed)).isEqualTo(StateFile.write(timeline.machine()));
  }

  /** The handler counts IRQs. A reload value of 999 gives one in every 1,000 cycles. */
  @ParameterizedTest
  @CsvSource({"83, 03, 29, 30", "83, 02, 1, 1", "82, 03, 0, 0"})
  void theTimerRepeatsOrNotAndNeedsTheDiskPorts(String ports, String control, int least, int most)
      throws BadInputException {
    Program program = new Program().irqStartsHere().absolute(0xAD, 0x4030).raw(0xE6, 0x10, 0x40);
    program.resetStartsHere().store(0x4017, 0x40).store(0x4023, Integer.parseInt(ports, 16));
    program.store(0x4020, 999 & 0xFF).store(0x4021, 999 >> 8).awaitVblank();
    program.store(0x4022, Integer.parseInt(control, 16)).raw(0x58);
    assertThat(ram(run(TestDisk.running(program).powerOn(), 2, 0), 0x10)).isBetween(least, most);
  }

  @Test
  void theProbesSourceAssemblesToItsFiles(@TempDir Path folder) throws Exception {
    assumeTrue(Files.exists(Path.of("/usr/bin/ca65")), "ca65 is not installed");
    Path source = TestDisk.FOLDER.toAbsolutePath();
    for (List<String> command :
        List.of(
            List.of("ca65", source + "/probe.s", "-o", "probe.o"),
            List.of("ld65", "-C", source + "/link.cfg", "probe.o"))) {
      assertThat(new ProcessBuilder(command).directory(folder.toFile()).start().waitFor()).isZero();
    }
    assertThat(folder.resolve("bios.rom")).hasBinaryContent(TestDisk.bios());
    assertThat(folder.resolve("probe.fds")).hasBinaryContent(TestDisk.image());
  }

  private static Nes booted(NesGame game) {
    return run(game.powerOn(), SETTLED, 0);
  }

  private static Nes pressed(Nes nes, int button) {
    return run(run(nes, 6, button), SETTLED + 20, 0);
  }

  private static long side(Nes nes, int side) {
    return nes.game().addControls(0, 0, nes.game().buttons().insertSide(side));
  }

  private static Nes run(Nes nes, int frames, long input) {
    for (int i = 0; i < frames; i++) {
      nes.advance(input, false);
    }
    return nes;
  }

  private static int ram(Nes nes, int address) {
    return nes.dump(Memory.RAM)[address] & 0xFF;
  }
}
