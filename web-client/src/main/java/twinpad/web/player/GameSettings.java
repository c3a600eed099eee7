package twinpad.web.player;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.state.Fields;
import twinpad.timeline.Timeline;

/** The settings that are part of a game's identity. Changing one begins a new recording. */
public final class GameSettings {
  private final Services services;
  private final Session session;
  private final Loader loader;

  GameSettings(Services services, Session session, Loader loader) {
    this.services = services;
    this.session = session;
    this.loader = loader;
  }

  @JSExport
  public void setRegion(String name) {
    change(
        solo -> {
          Nes nes = solo.game().withRegion(Region.valueOf(name)).powerOn();
          if (nes.battery().length > 0) {
            nes.loadBattery(solo.nes.battery());
          }
          replace(nes, "Restarted on a console of the other region.");
        });
  }

  @JSExport
  public void setControllers(String name) {
    change(solo -> goOnAs(solo, solo.game().withControllers(Controllers.valueOf(name))));
  }

  /** One code, or several with plus signs or commas between them, as code books print them. */
  @JSExport
  public void addCheats(String typed) {
    change(
        solo -> {
          List<Cheat> cheats = new ArrayList<>(solo.game().cheats());
          String codes = typed.replace(',', '+') + "+";
          for (int start = 0, end; (end = codes.indexOf('+', start)) >= 0; start = end + 1) {
            Cheat cheat = Cheat.parse(codes.substring(start, end).trim());
            if (!cheats.contains(cheat)) {
              cheats.add(cheat);
            }
          }
          goOnAs(solo, solo.game().withCheats(cheats));
        });
  }

  @JSExport
  public void removeCheat(String code) {
    change(
        solo -> {
          List<Cheat> cheats = new ArrayList<>(solo.game().cheats());
          cheats.remove(Cheat.parse(code));
          goOnAs(solo, solo.game().withCheats(cheats));
        });
  }

  private void change(Services.Step<Solo> change) {
    Solo solo = session.solo();
    if (session.lobby() != null) {
      services.notices.problem("Everyone in a lobby runs the same settings. Leave it first.");
    } else if (solo.taking || solo.mode == Solo.Mode.MOVIE) {
      services.notices.problem("A movie has one set of settings. End the take or close the movie.");
    } else {
      services.attempt(() -> change.take(solo));
    }
    session.publish();
  }

  private void goOnAs(Solo solo, NesGame changed) throws BadInputException {
    Nes nes = changed.powerOn();
    Fields.read(new ByteReader(Fields.write(solo.nes), "The game's state"), nes);
    replace(nes, "");
  }

  private void replace(Nes nes, String news) {
    boolean paused = session.solo().paused;
    loader.replace(
        Timeline.startingAt(nes), Solo.Mode.LIVE, news, () -> session.solo().paused = paused);
  }
}
