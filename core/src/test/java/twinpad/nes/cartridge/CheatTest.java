package twinpad.nes.cartridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.Memory;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.TestRom;

class CheatTest {
  /** The examples of the NESdev wiki's Game Genie notes, and a well-known code. */
  @ParameterizedTest
  @CsvSource({
    "GOSSIP, 0xD1DD, 0x14, -1",
    "zexp-ygla, 0x94A7, 0x02, 0x03",
    "' Sxi Opo ', 0x91D9, 0xAD, -1"
  })
  void codesAreReadInAnyCaseWithOrWithoutDashes(String code, int address, int value, int expected)
      throws BadInputException {
    assertThat(Cheat.parse(code)).isEqualTo(new Cheat(address, value, expected));
  }

  @Property(tries = 200, seed = "1")
  void aCheatSurvivesBeingSpelledOut(
      @ForAll short address, @ForAll byte value, @ForAll byte expected, @ForAll boolean always)
      throws BadInputException {
    Cheat cheat =
        new Cheat(
            0x8000 | (address & 0x7FFF), value & 0xFF, always ? Cheat.ALWAYS : expected & 0xFF);
    assertThat(Cheat.parse(cheat.code())).isEqualTo(cheat);
  }

  @ParameterizedTest
  @CsvSource({"SXIOP, it has 5 letters", "SXI0PO, '0'' is not one of its letters'"})
  void aMistypedCodeIsRefusedWithTheReason(String code, String reason) {
    assertThatThrownBy(() -> Cheat.parse(code)).hasMessageContaining(reason);
  }

  @Test
  void aCheatAnswersOnTheBusOnlyWhereItsComparisonHolds() throws BadInputException {
    NesGame plain =
        new TestRom(0, 0)
            .program(new Program().copy(0x8800, 0).copy(0x8801, 1).copy(0x8802, 2))
            .open();
    NesGame cheated =
        plain.withCheats(
            List.of(
                new Cheat(0x8800, 7, Cheat.ALWAYS),
                new Cheat(0x8801, 8, 0),
                new Cheat(0x8802, 9, 1)));
    assertThat(TestRom.after(cheated.powerOn(), 1, 0).dump(Memory.RAM)).startsWith(7, 8, 0);
    assertThat(cheated.id().digest()).isEqualTo(plain.id().digest());
    assertThat(cheated.id()).isNotEqualTo(plain.id());
  }
}
