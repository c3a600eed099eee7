package twinpad.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.controllers.Controllers;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.RecordingPage;

class ControlsTest {
  private final RecordingPage page = new RecordingPage();
  private static final byte[] NO_AXES = {};

  private final MemoryStorage storage = new MemoryStorage();
  private final Controls controls = visit();

  private Controls visit() {
    Preferences preferences = new Preferences(storage, page);
    Controls fresh = new Controls(page, new Notices(page, () -> 0), preferences, () -> 0);
    preferences.load(() -> {}, fresh.binder()::recall);
    storage.answerAll();
    return fresh;
  }

  private void listenFor(Action action) {
    controls.binder().listen(action.name());
  }

  private void tap(String code) {
    controls.key(code, true);
    controls.key(code, false);
  }

  @Test
  void turboPressesForTwoFramesInFour() {
    controls.key("KeyV", true);

    assertThat(IntStream.range(0, 6).map(frame -> controls.read(0)))
        .containsExactly(1, 1, 0, 0, 1, 1);
  }

  @Test
  void aKeyThatIsBoundLosesItsOtherUseAndIsRememberedOnTheNextVisit() {
    listenFor(Action.A);
    tap("KeyP");
    assertThat(controls.read(0)).isZero();

    Controls later = visit();
    later.on(Action.PAUSE, () -> fail("P still pauses"));
    later.key("KeyX", true);
    assertThat(later.read(0)).isZero();
    later.key("KeyP", true);
    assertThat(later.read(0)).isEqualTo(HeldPad.A);
  }

  @Test
  void aHotKeyCanBeMovedAndDoesNotFireWhileItIsBound() {
    int[] pauses = {0};
    controls.on(Action.PAUSE, () -> pauses[0]++);
    listenFor(Action.PAUSE);
    tap("KeyQ");
    tap("KeyP");
    assertThat(pauses[0]).isZero();

    tap("KeyQ");
    assertThat(pauses[0]).isOne();
  }

  @Test
  void theStoredBindingsOfTheFirstFormatStillOpen() {
    storage.entries.put("preference/bindings/Keyboard", "1 2 KeyJ=B KeyK=LATER".getBytes(UTF_8));
    Controls later = visit();
    later.key("KeyJ", true);

    assertThat(later.read(2)).isEqualTo(HeldPad.B);
  }

  @ParameterizedTest
  @CsvSource({"-28,16", "-20,144", "-12,128", "-4,160", "4,32", "12,96", "20,64", "28,80", "36,0"})
  void aHatPointsEightWays(byte axis, int mask) {
    controls.plug(0, "arcade stick");
    controls.gamepad(0, 0, new byte[] {0, 0, 92});
    controls.gamepad(0, 0, new byte[] {0, 0, axis});

    assertThat(controls.read(0)).isEqualTo(mask);
  }

  @Test
  void aPlayerWhoJoinsGetsASpareGamepadOrElseTheSecondKeys() {
    controls.plug(0, "gamepad");

    assertThat(controls.equip(1)).isEqualTo("Player 2 plays with: gamepad.");
    assertThat(controls.equip(2)).contains("W for Up", "H for A");
    assertThat(controls.equip(3)).isEqualTo("Plug in a gamepad for player 4.");
    controls.key("KeyH", true);
    assertThat(controls.read(2)).isEqualTo(HeldPad.A);
  }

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
    assertThat(controls.read(0)).isEqualTo(HeldPad.A);
    assertThat(controls.read(0)).isZero();
  }

  @Test
  void ofTwoOppositeDirectionsTheNewerOneCounts() {
    controls.key("ArrowLeft", true);
    controls.key("ArrowRight", true);
    assertThat(controls.read(0)).isEqualTo(HeldPad.RIGHT);
    controls.key("ArrowRight", false);
    assertThat(controls.read(0)).isEqualTo(HeldPad.LEFT);
  }

  @Test
  void losingTheFocusReleasesKeysTouchesAndHotKeys() {
    boolean[] rewinding = {false};
    controls.onHeld(Action.REWIND, down -> rewinding[0] = down);
    controls.key("Backspace", true);
    controls.key("KeyX", true);
    controls.touch(1, "start", 0, 0);
    assertThat(controls.read(0)).isEqualTo(HeldPad.A | HeldPad.START);
    controls.release();
    assertThat(controls.read(0)).isZero();
    assertThat(rewinding[0]).isFalse();
  }

  @Test
  void aSecondGamepadPlaysPadTwoAloneAndTheOwnSeatTogether() {
    controls.plug(0, "first");
    controls.plug(1, "second");
    controls.gamepad(1, 1 << 9, new byte[] {-28, 5});
    assertThat(controls.read(0)).isZero();
    assertThat(controls.read(1)).isEqualTo(HeldPad.START | HeldPad.LEFT);
    controls.setPlayers(1);
    assertThat(controls.read(0)).isEqualTo(HeldPad.START | HeldPad.LEFT);
  }

  @Test
  void aGamepadUnpluggedWhileHeldLetsGoAndReturnsToItsPad() {
    controls.plug(0, "first");
    controls.plug(1, "second");
    controls.gamepad(1, 1 << 1, NO_AXES);
    controls.read(1);
    controls.unplug(0);
    controls.unplug(1);
    assertThat(controls.read(1)).isZero();
    controls.plug(0, "second");
    controls.gamepad(0, 1 << 1, NO_AXES);
    assertThat(controls.read(1)).isEqualTo(HeldPad.A);
  }

  @ParameterizedTest
  @CsvSource({
    "cross,0.05,0.1,0",
    "cross,0.9,0.3,128",
    "cross,0.6,-0.6,144",
    "cross,-3,0,64",
    "faces,-0.5,0,2",
    "faces,0,0,3",
    "faces,0.5,0.2,1",
    "faces,0.5,0.9,0"
  })
  void aThumbPressesWhatItWouldOnARealPad(String zone, double x, double y, int mask) {
    controls.touch(7, zone, x, y);
    assertThat(controls.read(0)).isEqualTo(mask);
  }

  @Test
  void takingAKeyFromAnotherActionSaysSo() {
    listenFor(Action.A);
    tap("KeyP");
    assertThat(page.notices())
        .containsExactly("P was Pause on Keyboard, which now has none for that.");
  }

  @Test
  void swappingKeysWhileSettingAllButtonsLosesNothingAndSaysNothing() {
    controls.binder().listenToAll();
    List.of("ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "KeyX", "KeyZ").forEach(this::tap);
    assertThat(page.value("help", "hint"))
        .asString()
        .startsWith("↓↑←→ move · X = B · Z = A · Enter = Start");
    assertThat(page.notices()).isEmpty();
  }

  @Test
  void twoGamepadsOfOneMakeRememberTheirPlayersOnTheNextVisit() {
    controls.plug(0, "gamepad");
    controls.plug(1, "gamepad");
    controls.binder().setPlayer("2", "3");
    controls.binder().setPlayer("3", "0");
    Controls later = visit();
    later.plug(0, "gamepad");
    later.plug(1, "gamepad");
    later.gamepad(0, 1 << 1, NO_AXES);
    later.gamepad(1, 1 << 9, NO_AXES);
    assertThat(List.of(later.read(3), later.read(0))).containsExactly(HeldPad.A, HeldPad.START);
  }

  private static NesGame game(Controllers controllers) throws BadInputException {
    return NesGame.open("Probe.nes", ProbeRom.bytes()).withControllers(controllers);
  }

  @Test
  void keysStepOnTheMatOnlyWhileOneIsPluggedIn() throws Exception {
    controls.setGame(game(Controllers.PADS));
    controls.key("KeyU", true);
    assertThat(controls.read(0)).isZero();
    assertThat(page.column("help", "hotKeys", "id"))
        .contains("MICROPHONE")
        .doesNotContain("STEP_6", "COIN");

    controls.setGame(game(Controllers.POWER_PAD_B));
    controls.hold("STEP_12", true);
    assertThat(InputWord.steps(controls.read(0))).isEqualTo(0b1000_0010_0000);
    assertThat(page.column("help", "hotKeys", "id")).contains("STEP_6");
  }

  @Test
  void aTapOnTheMicrophoneIsANoiseThatLastsAndEnds() throws Exception {
    controls.setGame(game(Controllers.PADS));
    controls.tap("MICROPHONE");
    assertThat(IntStream.range(0, 100).filter(frame -> controls.read(0) == InputWord.MICROPHONE))
        .hasSize(45);
  }

  @Test
  void thePaddleFollowsThePointerAcrossThePictureAtAnyHeight() throws Exception {
    NesGame game = game(Controllers.ARKANOID);
    controls.setGame(game);
    controls.aim(0.5, 1.2, true);
    assertThat(controls.read(0)).isEqualTo(game.buttons().paddle(192, true));
  }

  @Test
  void bindingsOfTheFirstReleaseGainTheKeysOfAccessoriesThatAreFree() throws Exception {
    new Preferences(storage, page).setBindings("Keyboard", "1 0 KeyU=A");
    storage.answerAll();
    Controls later = visit();
    later.setGame(game(Controllers.POWER_PAD_B));
    List.of("KeyU", "KeyI", "KeyZ").forEach(code -> later.key(code, true));
    assertThat(later.read(0)).isEqualTo(HeldPad.A | InputWord.step(6));
  }
}
