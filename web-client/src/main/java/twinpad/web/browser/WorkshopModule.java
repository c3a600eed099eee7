package twinpad.web.browser;

import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Performance;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.web.console.Console;
import twinpad.web.nes.NesConsole;
import twinpad.web.nes.workshop.Workshop;

/** What the workshop's Worker loads. The player loads none of it. */
public final class WorkshopModule {
  private WorkshopModule() {}

  @JSExport
  public static Workshop createWorkshop(
      InspectorModule.Show page, byte[] builtInGame, byte[] cartridges) throws BadInputException {
    Console console = new NesConsole(Packed::unpack, () -> cartridges);
    return new Workshop(
        (pane, model) -> page.show(pane.wireName(), JsValues.object(model.values())),
        Performance::now,
        console,
        console.open("Brink.nes", builtInGame));
  }
}
