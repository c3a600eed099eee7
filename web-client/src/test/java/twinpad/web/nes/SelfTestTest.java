package twinpad.web.nes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;

class SelfTestTest {
  @Test
  void aSoundBackEndPasses() throws BadInputException {
    assertThat(SelfTest.passes()).isTrue();
  }
}
