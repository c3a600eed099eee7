package twinpad.web.player;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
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
          Machine machine = services.console.withRegion(solo.game(), name).powerOn();
          if (machine.battery().length > 0) {
            machine.loadBattery(solo.machine().battery());
          }
          replace(machine, "Restarted on a console of the other region.");
        });
  }

  @JSExport
  public void setControllers(String name) {
    change(solo -> goOnAs(solo, services.console.withControllers(solo.game(), name)));
  }

  @JSExport
  public void addCheats(String typed) {
    change(solo -> goOnAs(solo, services.console.withCheats(solo.game(), typed)));
  }

  @JSExport
  public void removeCheat(String code) {
    change(solo -> goOnAs(solo, services.console.withoutCheat(solo.game(), code)));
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

  private void goOnAs(Solo solo, Game changed) throws BadInputException {
    replace(solo.machine().continuedAs(changed), "");
  }

  private void replace(Machine machine, String news) {
    boolean paused = session.solo().paused;
    loader.replace(
        Timeline.startingAt(machine), Solo.Mode.LIVE, news, () -> session.solo().paused = paused);
  }
}
