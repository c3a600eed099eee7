package twinpad.web.browser;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.web.console.Console;
import twinpad.web.inspector.Inspector;
import twinpad.web.nes.NesConsole;

/** What the Inspector's Worker loads. The player loads none of it. */
public final class InspectorModule {
  private InspectorModule() {}

  /** Takes a view's model to the page. */
  @JSFunctor
  public interface Show extends JSObject {
    void show(String view, JSObject model);
  }

  @JSExport
  public static Inspector createInspector(Show page, byte[] builtInGame) throws BadInputException {
    Console console = new NesConsole(Packed::unpack, () -> new byte[0]);
    return new Inspector(
        (view, model) -> page.show(view.wireName(), JsValues.object(model.values())),
        console,
        console.open("Brink.nes", builtInGame));
  }
}
