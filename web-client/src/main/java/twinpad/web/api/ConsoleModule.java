package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.web.backend.SelfTest;

/** What {@code twinpad.js} loads: the console alone, without the player. */
public final class ConsoleModule {
  private ConsoleModule() {}

  @JSExport
  public static boolean selfTest() throws BadInputException {
    return SelfTest.passes();
  }

  @JSExport
  public static EmbeddedConsole open(String fileName, byte[] file) throws BadInputException {
    return new EmbeddedConsole(NesGame.open(fileName, file).powerOn());
  }
}
