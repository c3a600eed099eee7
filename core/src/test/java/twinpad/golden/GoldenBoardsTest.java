package twinpad.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.bytes.BadInputException;

/** Every board runs, frame for frame, as it did when its table was made. */
class GoldenBoardsTest {
  static Stream<String> lines() {
    return new String(GoldenRom.read("0e7ab7e/boards.tsv"), UTF_8).lines().skip(1);
  }

  @ParameterizedTest
  @MethodSource("lines")
  void aGeneratedProgramGivesItsGoldenStatesAndPictures(String line) throws BadInputException {
    assertThat(BoardRun.parse(line).line()).isEqualTo(line);
  }
}
