package twinpad.web.session.active;

import java.util.Optional;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.netplay.NetplayClient;
import twinpad.timeline.Timeline;
import twinpad.web.library.Line;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.viewmodel.Notices;

/** Turns a lobby to another game, or to other settings of the same one. All of it is for jobs. */
public final class GameChanging {
  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final Turns turns;
  private final Lines lines;

  public GameChanging(ActiveSession active, GameSwitcher switcher, Turns turns, Lines lines) {
    this.active = active;
    this.switcher = switcher;
    this.turns = turns;
    this.lines = lines;
  }

  /** The game goes on where this lobby has left it or, failing that, where the host has. */
  public void changeTo(Game game) throws BadInputException {
    Optional<SaveEntry> entry = lobby().entryOf(game);
    if (entry.isEmpty()) {
      entry = lines.latestAlone(game.id().digest());
    }
    if (entry.isPresent()) {
      switcher.read(entry.get(), this::proposeLine);
    } else {
      proposeLine(lines.powerOn(game));
    }
  }

  /** The shared game goes on from this machine, which has other settings. */
  public void goOnFrom(Machine machine) throws BadInputException {
    NetplayClient client = lobby().lobby().client();
    Game listed = client.game();
    if (listed != null && listed.id().equals(machine.game().id())) {
      client.load(machine); // A save had brought other settings, and the lobby never heard of them.
    } else {
      proposeLine(lines.beginShared(Timeline.startingAt(machine)));
    }
  }

  /** Nothing changes in this tab unless the lobby agrees. Then {@code change} runs. */
  public void propose(Game game, Notices.Refusable change) throws BadInputException {
    lobby().lobby().propose(game.withLatestRevision(), () -> turns.add(change));
  }

  private void proposeLine(Line line) throws BadInputException {
    propose(
        line.game(),
        () -> {
          switcher.play(line, "");
          if (line.isShared()) {
            active.solo().hold();
          }
        });
  }

  private SharedSession lobby() throws BadInputException {
    Optional<SharedSession> shared = active.shared();
    String obstacle =
        shared.isEmpty() ? "You have left the lobby." : shared.get().lobby().obstacleToChange();
    if (!obstacle.isEmpty()) {
      throw new BadInputException(obstacle);
    }
    return shared.get();
  }
}
