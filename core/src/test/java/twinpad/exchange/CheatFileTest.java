package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.TestRom;
import twinpad.nes.cartridge.Cheat;
import twinpad.testing.Damage;

class CheatFileTest {
  private static final String FILE =
      """
      cheats = 3

      cheat0_desc = "Lives = 9"
      cheat0_code = "0010:5A+SXIOPO"
      cheat0_enable = true
      cheat1_code = "0011:01"
      cheat1_enable = false
      cheat2_handler = "1"
      cheat2_address = "1882"
      cheat2_value = "9"
      cheat2_enable = "true"
      """;

  @Test
  void theCheatsThatAreOnAreReadHoweverTheFileWasSaved() throws BadInputException {
    for (String text :
        List.of(FILE, "\uFEFF" + FILE.replace("\n", "\r\n"), FILE.replace(" = ", "="))) {
      assertThat(CheatFile.read(text.getBytes(UTF_8)))
          .extracting(Cheat::code)
          .containsExactly("0010:5a", "SXIOPO", "075a:09");
    }
    assertThatThrownBy(() -> CheatFile.read(FILE.replace("true", "false").getBytes(UTF_8)))
        .hasMessageContaining("switched on");
  }

  @Test
  void aCheatInRamHoldsItsByteWhereTheComparisonFitsAndIsPartOfTheIdentity()
      throws BadInputException {
    NesGame plain = new TestRom(0, 0).program(new Program()).open();
    NesGame game = plain.withCheats(Cheat.parseAll("0010:5A, 0011?00:07, 0012?01:07, $6000:33"));
    Nes nes = TestRom.after(plain.withSetup(game.id().setup()).powerOn(), 1, 0);
    assertThat(Arrays.copyOfRange(nes.dump(Memory.RAM), 0x10, 0x13)).containsExactly(0x5A, 7, 0);
    assertThat(nes.dump(Memory.PRGRAM)[0]).isEqualTo((byte) 0x33);
    assertThatThrownBy(() -> Cheat.parse("2000:01")).hasMessageContaining("neither RAM nor ROM");
  }

  @Property(seed = "1", tries = 500)
  void aDamagedFileIsRefusedOrGivesCheats(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = FILE.getBytes(UTF_8);
    try {
      assertThat(
              CheatFile.read(
                  random.nextBoolean() ? Damage.cut(file, random) : Damage.flipped(file, random)))
          .isNotEmpty();
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageEndingWith(".");
    }
  }
}
