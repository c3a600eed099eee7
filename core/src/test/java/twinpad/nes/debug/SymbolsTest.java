package twinpad.nes.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.Program;
import twinpad.nes.TestRom;

class SymbolsTest {
  private final Symbols symbols = new Symbols();

  private void read(String name, String text) throws BadInputException {
    symbols.read(name, text.getBytes(UTF_8), new TestRom(2, 0).sizes(64, 8).open());
  }

  @Test
  void anNlFileIsForTheBankThatItsNameGives() throws Exception {
    read("game.nes.0.nl", "\uFEFF$8000#first#a comment\r\n\\goes on\r\n$8002##only a comment\r\n");
    read("game.nes.2.nl", "$8000#third#\n");
    read("game.nes.ram.nl", "$0300/10#table#\n");
    assertThat(symbols.nameOf(0x8000, Places.PRG_ROM)).isEqualTo("first");
    assertThat(symbols.nameOf(0x8000, Places.PRG_ROM + 0x4000)).isNull();
    assertThat(symbols.routineOf(0x8005, Places.PRG_ROM + 0x8005)).isEqualTo("third+5");
    assertThat(symbols.nameOf(0x30F, 0x30F)).isEqualTo("table+15");
    assertThat(symbols.nameOf(0x310, 0x310)).isNull();
  }

  @Test
  void anMlbOfEitherMesenIsRead() throws Exception {
    read(
        "game.mlb",
        "P:4010:old\nNesPrgRom:8010:new:a: comment\nR:0010-0011:face\nNesSaveRam:0004:saved\nNesChrRom:0000:tiles\n");
    assertThat(symbols.labelAt(0x8010, Places.PRG_ROM + 0x4010)).isEqualTo("old");
    assertThat(symbols.labelAt(0x8010, Places.PRG_ROM + 0x8010)).isEqualTo("new");
    assertThat(symbols.find("face+1").address()).isEqualTo(0x11);
    assertThat(symbols.find("$face").address()).isEqualTo(0xFACE);
    assertThat(symbols.find("saved").place()).isEqualTo(Places.PRG_RAM + 4);
    assertThatThrownBy(() -> symbols.find("tiles")).hasMessageContaining("nor a label");
  }

  @Test
  void otherFilesAreRefusedWithAWayForward() {
    assertThatThrownBy(() -> read("main.s", "lda #0\n")).hasMessageContaining("--dbgfile");
    assertThatThrownBy(() -> read("game.dbg", "version\tmajor=2,minor=0\n"))
        .hasMessageContaining("ca65 -g");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1 + 2 * 3; 7
      $10 | %11 == 19; 1
      !(2 < 1) && -1 < 0; 1
      [lives + 1] << 1; 6
      {lives}; 770
      value >= 9 || address != 5; 0
      """)
  void conditionsAreWorkedOut(String text, int expected) throws Exception {
    read("game.mlb", "R:0010:lives");
    NesProbe probe =
        new NesProbe(
            TestRom.after(TestRom.running(new Program().store(0x10, 2).store(0x11, 3)), 1, 0));
    assertThat(Expression.parse(text, symbols).of(probe, 5, 8)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      a ==; ends too soon
      [1; lacks a ']'
      a == ff; Hex needs a $
      1 2; operator before '2'
      """)
  void aWrongConditionSaysWhatIsWrong(String text, String cause) {
    assertThatThrownBy(() -> Expression.parse(text, symbols)).hasMessageContaining(cause);
  }
}
