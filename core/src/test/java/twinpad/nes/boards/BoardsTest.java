package twinpad.nes.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BoardsTest {
  private static final Path MANUAL = Path.of("../docs/boards.md");
  private static final String HEADING = "| Mapper | Board |\n| --- | --- |\n";

  /** Run it with -Dtwinpad.writeDocs to generate the table. */
  @Test
  void theManualsTableIsTheRegistry() throws IOException {
    StringBuilder table = new StringBuilder(HEADING);
    Boards.ALL.forEach(type -> table.append("| " + type.mapper() + " | " + type.name() + " |\n"));
    if (System.getProperty("twinpad.writeDocs") != null) {
      String manual = Files.readString(MANUAL);
      Files.writeString(MANUAL, manual.substring(0, manual.indexOf(HEADING)) + table);
    }
    assertThat(Files.readString(MANUAL)).endsWith(table.toString());
  }
}
