package twinpad.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.web.view.Notices;
import twinpad.web.view.RecordingPage;

class ControlsTest {
  private final RecordingPage page = new RecordingPage();
  private final Controls controls = new Controls(page, new Notices(page, () -> 0));

  @ParameterizedTest
  @CsvSource({
    "KeyX,1",
    "KeyZ,2",
    "ShiftLeft,4",
    "ShiftRight,4",
    "Enter,8",
    "ArrowUp,16",
    "ArrowDown,32",
    "ArrowLeft,64",
    "ArrowRight,128"
  })
  void theDefaultKeysPressTheirButtons(String code, int mask) {
    controls.key(code, true);
    assertThat(controls.read(0)).isEqualTo(mask);
  }

  @Test
  void aTapBetweenTwoFramesIsSeenForOneFrame() {
    controls.key("KeyX", true);
    controls.key("KeyX", false);
    assertThat(controls.read(0)).isEqualTo(Pad.A);
    assertThat(controls.read(0)).isZero();
  }

  @Test
  void ofTwoOppositeDirectionsTheNewerOneCounts() {
    controls.key("ArrowLeft", true);
    controls.key("ArrowRight", true);
    assertThat(controls.read(0)).isEqualTo(Pad.RIGHT);
    controls.key("ArrowRight", false);
    assertThat(controls.read(0)).isEqualTo(Pad.LEFT);
  }

  @Test
  void losingTheFocusReleasesKeysTouchesAndHotKeys() {
    boolean[] rewinding = {false};
    controls.bindHeld("Backspace", down -> rewinding[0] = down);
    controls.key("Backspace", true);
    controls.key("KeyX", true);
    controls.touch(1, "start", 0, 0);
    assertThat(controls.read(0)).isEqualTo(Pad.A | Pad.START);
    controls.release();
    assertThat(controls.read(0)).isZero();
    assertThat(rewinding[0]).isFalse();
  }

  @Test
  void aSecondGamepadPlaysPadTwoAloneAndTheOwnSeatTogether() {
    controls.plug(0, "first");
    controls.plug(1, "second");
    controls.gamepad(1, 1 << 9, -1, 0.2);
    assertThat(controls.read(0)).isZero();
    assertThat(controls.read(1)).isEqualTo(Pad.START | Pad.LEFT);
    controls.setSolo(false);
    assertThat(controls.read(0)).isEqualTo(Pad.START | Pad.LEFT);
  }

  @Test
  void aGamepadUnpluggedWhileHeldLetsGoAndReturnsToItsPad() {
    controls.plug(0, "first");
    controls.plug(1, "second");
    controls.gamepad(1, 1 << 1, 0, 0);
    controls.read(1);
    controls.unplug(0);
    controls.unplug(1);
    assertThat(controls.read(1)).isZero();
    controls.plug(0, "second");
    controls.gamepad(0, 1 << 1, 0, 0);
    assertThat(controls.read(1)).isEqualTo(Pad.A);
  }

  @ParameterizedTest
  @CsvSource({
    "cross,0.05,0.1,0",
    "cross,0.9,0.3,128",
    "cross,0.6,-0.6,144",
    "cross,-3,0,64",
    "faces,-0.5,0,2",
    "faces,0,0,3",
    "faces,0.5,0.9,1"
  })
  void aThumbPressesWhatItWouldOnARealPad(String zone, double x, double y, int mask) {
    controls.touch(7, zone, x, y);
    assertThat(controls.read(0)).isEqualTo(mask);
  }
}
