package twinpad.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.BoardType;

/** Every board runs, frame for frame, as it did when its table was made. */
class GoldenBoardsTest {
  static Stream<String> lines() {
    return Stream.concat(linesOf("0e7ab7e"), linesOf("latest"));
  }

  private static Stream<String> linesOf(String folder) {
    return new String(GoldenRom.read(folder + "/boards.tsv"), UTF_8).lines().skip(1);
  }

  @Test
  void theLatestTableHasEveryBoardUnderTheLatestRevision() throws BadInputException {
    List<BoardRun> runs = linesOf("latest").map(BoardRun::parse).toList();

    assertThat(runs.stream().map(BoardRun::mapper))
        .containsAll(Boards.ALL.stream().map(BoardType::mapper).toList());
    assertThat(runs.get(0).game().revision()).isEqualTo(Machine.CORE_VERSION);
  }

  @ParameterizedTest
  @MethodSource("lines")
  void aGeneratedProgramGivesItsGoldenStatesAndPictures(String line) throws BadInputException {
    assertThat(BoardRun.parse(line).line()).isEqualTo(line);
  }
}
