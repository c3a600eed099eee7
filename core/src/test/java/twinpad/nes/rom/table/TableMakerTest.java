package twinpad.nes.rom.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import twinpad.nes.rom.CartridgeTable;

class TableMakerTest {
  @Test
  void theTableIsWhatMamesListGives() throws Exception {
    Path list = Path.of(System.getProperty("mame", "/usr/share/games/mame/hash/nes.xml"));
    assumeTrue(Files.exists(list), "MAME's list is not installed: give its path with -Dmame");
    assertThat(new String(CartridgeTable.bundledFile(), UTF_8)).isEqualTo(TableMaker.make(list));
  }
}
