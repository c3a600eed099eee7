package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.GAMEPADS;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Gamepads and keyboards of every kind. */
@Needs(GAMEPADS)
class InputDevicesTest extends BrowserTest {
  private static final double HAT_AT_REST = 9.0 / 7;

  private static void plug(Tab tab, int slot, String name) {
    tab.page.evaluate(
        """
        ([index, id, hat]) => {
          const gamepad = { index, id, axes: [0, 0, -1, 0, hat], buttons: Array.from({ length: 6 }, () => ({})) };
          (window.gamepads ??= [])[index] = gamepad;
          navigator.getGamepads = () => gamepads;
          dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
        }""",
        List.of(slot, name, HAT_AT_REST));
  }

  private static void unplug(Tab tab, int slot) {
    tab.page.evaluate(
        """
        (index) => {
          dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: gamepads[index] }));
          gamepads[index] = null;
        }""",
        slot);
  }

  /** Changes the first gamepad, and waits until the page has passed that on. */
  private static void set(Tab tab, String change) {
    tab.page.evaluate(
        "async () => { gamepads[0]."
            + change
            + "; await new Promise((go) => setTimeout(go, 20)); }");
    tab.diagnostics();
  }

  @Test
  void pressToBindLearnsAHatAnAxisAndATriggerThatRestsAtMinusOneAndRemembersThem() {
    Tab tab = visitor().visit(url());
    plug(tab, 0, "Odd pad");
    tab.click("Controls").click("Odd pad").click("Set all buttons");
    String[][] moves = {
      {"Up", "axes[4] = -1", "axes[4] = 9 / 7"},
      {"Down", "axes[4] = 1 / 7", "axes[4] = 9 / 7"},
      {"Left", "axes[3] = -1", "axes[3] = 0"},
      {"Right", "axes[3] = 1", "axes[3] = 0"},
      {"B", "axes[2] = 1", "axes[2] = -1"},
      {"A", "buttons[5].pressed = true", "buttons[5].pressed = false"}
    };
    for (String[] move : moves) {
      tab.awaitText("the button for " + move[0]);
      set(tab, move[1]);
      set(tab, move[2]);
    }
    tab.awaitText("the button for Select");
    tab.click("Stop");

    tab.visit(url());
    plug(tab, 0, "Odd pad");
    for (int move = 0; move < moves.length; move++) {
      tab.awaitHeld();
      set(tab, moves[move][1]);
      tab.awaitHeld(new int[] {4, 5, 6, 7, 1, 0}[move]);
      set(tab, moves[move][2]);
    }
  }

  @Test
  void aGamepadThatIsUnpluggedWhileHeldLetsGoAndReturnsToItsSeat() {
    Tab tab = visitor().visit(url());
    plug(tab, 0, "First");
    plug(tab, 1, "Second");
    tab.page.evaluate("gamepads[1].buttons[1].pressed = true");
    tab.awaitHeld(8);

    unplug(tab, 0);
    unplug(tab, 1);
    tab.awaitHeld();
    plug(tab, 0, "Second");
    set(tab, "buttons[1].pressed = true");
    tab.awaitHeld(8);
  }

  @Test
  void aFrenchKeyboardIsBoundByPositionAndLabelledByLetterAndLetsGoWithTheFocus() {
    Tab tab = visitor();
    tab.page.addInitScript(
        "navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']])");
    tab.visit(url()).click("Controls").button("Bind B, now W").waitFor();

    tab.page.evaluate(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ', key: 'w', bubbles: true }))");
    tab.awaitHeld(1);
    tab.page.evaluate("dispatchEvent(new Event('blur'))");
    tab.awaitHeld();
  }

  @Test
  void enterCanBeBoundAndTheOverlayListsAHotKeyThatWasMoved() {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.click("Controls").click("Bind A, now X").awaitText("Press the key for A");
    tab.page.keyboard().press("Enter");
    tab.click("Bind List the keys, now F1").awaitText("Press the key for List");
    tab.page.keyboard().press("k");
    tab.button("Bind List the keys, now K").waitFor();

    tab.page.keyboard().press("Enter");
    tab.awaitCount(1);
    tab.page.keyboard().press("k");
    tab.button("Change them").waitFor();
    assertThat(tab.page.locator("dialog[open]").innerText()).containsPattern("List the keys\\s+K");
  }

  @Test
  void twoPlayersAtOneScreenPlayWithARemoteFriendAlsoAfterAReload() {
    Tab host = visitor().visit(url()).openProbe(0);
    String link = host.invite();
    host.click("Add a player at this screen").awaitText("H for A");
    host.awaitSharedFrames(10);
    Tab friend = visitor().join(link);
    assertThat(friend.awaitSharedFrames(10).seat()).isEqualTo(2);

    host.page.keyboard().press("h");
    friend.awaitCount(1);
    host.awaitSharedFrames(70);
    host.page.reload();
    assertInSync(host, friend);
    host.page.keyboard().press("h");
    friend.awaitCount(2);

    host.click("Remove Player 2");
    friend.awaitText("Player 2 left");
    host.click("Go on without them");
    assertInSync(host, friend);
  }
}
