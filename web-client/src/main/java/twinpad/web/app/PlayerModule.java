package twinpad.web.app;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.web.backend.SharedOutput;
import twinpad.web.browser.Host;
import twinpad.web.browser.HostUnpacker;
import twinpad.web.browser.WorkerBrowser;
import twinpad.web.console.Console;
import twinpad.web.nes.NesConsole;
import twinpad.web.nes.SelfTest;

/** What the page's Worker loads. */
public final class PlayerModule {
  private PlayerModule() {}

  @JSExport
  public static boolean selfTest() throws BadInputException {
    return SelfTest.passes();
  }

  @JSExport
  public static SharedOutput createOutput() {
    return new SharedOutput(NesConsole.PIXEL_COUNT);
  }

  @JSExport
  public static @Nullable PlayerApp createPlayer(SharedOutput output, Host host) {
    Console console =
        new NesConsole(new HostUnpacker(host.getExtras()), () -> host.getExtras().cartridges());
    Game builtIn;
    try {
      builtIn = console.open(host.getBuiltInName(), host.getBuiltInGame());
    } catch (BadInputException refusal) {
      host.refuse(String.valueOf(refusal.getMessage()));
      return null;
    }
    return new PlayerApp(new WorkerBrowser(host, output), console, builtIn);
  }

  @JSExport
  public static void start(PlayerApp player, String fragment, Host.Callback started) {
    player.start(fragment, started::call);
  }
}
