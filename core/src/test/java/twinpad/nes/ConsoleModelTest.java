package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.nes.ppu.Palette;
import twinpad.nes.revision.Revision;

class ConsoleModelTest {
  private static final int RED = 0x16;

  /** Turns the backdrop red in its first NMI, and counts NMIs. */
  private static NesGame game(boolean waits) throws BadInputException {
    Program program =
        new Program()
            .nmiStartsHere()
            .raw(0xE6, 0x10)
            .storeVideo(0x3F00, RED)
            .storeVideo(0)
            .raw(0x40)
            .resetStartsHere();
    return new TestRom(0, 0)
        .program((waits ? program.awaitWarmUp() : program).store(0x2000, 0x80))
        .open();
  }

  private static int backdrop(NesGame game) {
    Nes nes = game.powerOn();
    nes.setPalette(Palette.indices());
    return TestRom.after(nes, 5, 0).pixels()[0];
  }

  @Test
  void aGameThatWaitsForThePpuRunsOnANes() throws BadInputException {
    assertThat(game(true).model()).isEqualTo(ConsoleModel.NES);
    assertThat(backdrop(game(true))).isEqualTo(RED);
  }

  @Test
  void aGameThatWouldHangOnANesRunsOnAFamicomUnlessANesIsChosen() throws BadInputException {
    assertThat(game(false).model()).isEqualTo(ConsoleModel.FAMICOM);
    assertThat(backdrop(game(false))).isEqualTo(RED);
    assertThat(backdrop(game(false).withModel(ConsoleModel.NES))).isNotEqualTo(RED);
  }

  @Test
  void anEarlyWriteThatChangesNoPictureLeavesTheGameOnANes() throws BadInputException {
    assertThat(new TestRom(0, 0).program(new Program().store(0x2000, 0x80)).open().model())
        .isEqualTo(ConsoleModel.NES);
  }

  @Test
  void aGameStoredByTheFirstReleaseGetsItsConsoleAndAChosenOneIsKept() throws BadInputException {
    NesGame game = game(false);
    NesGame stored = game.withSetup(game.withRevision(Revision.FIRST).id().setup());

    assertThat(stored.withLatestRevision().id()).isEqualTo(game.id());
    assertThat(game.withSetup(game.withModel(ConsoleModel.NES).id().setup()).model())
        .isEqualTo(ConsoleModel.NES);
  }

  @Test
  void resetDoesNotReachAFamicomsPpu() throws BadInputException {
    Nes nes = TestRom.after(game(true).withModel(ConsoleModel.FAMICOM).powerOn(), 5, 0);
    int nmis = nes.dump(Memory.RAM)[0x10];

    nes.advance(InputWord.add(0, 0, InputWord.RESET_BUTTON), false);

    assertThat(nes.dump(Memory.RAM)[0x10]).isEqualTo((byte) (nmis + 1));
  }
}
