package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.netplay.Desync;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Player;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

/** A player who mashes buttons, and keeps all that its client tells it. */
abstract class RecordingPlayer implements Player {
  final String name;
  final List<Notice> notices = new ArrayList<>();
  final List<Desync> evidence = new ArrayList<>();

  /** The input word that led to each confirmed frame. */
  final TreeMap<Integer, Long> inputs = new TreeMap<>();

  final Map<Integer, Long> hashes = new HashMap<>();
  final Map<Integer, byte[]> saves = new HashMap<>();

  NetplayClient client;
  Game copy;
  Machine solo;
  IntUnaryOperator buttons;
  int pokeAt = -1;
  int confirmations;
  int anchors;

  /** Frames that were confirmed once more, with another input. */
  int retractions;

  private byte[] anchor;
  private int anchorFrame;
  private int lastConfirmed;

  RecordingPlayer(String name, Game copy) {
    this.name = name;
    this.copy = copy;
    // About five changes a second.
    buttons = frame -> ((frame + name.hashCode()) / 12 * 0x9E3779B1) >>> 24;
  }

  Stage stage() {
    return client.view().stage();
  }

  String id() {
    return client.view().members().stream().filter(MemberView::you).findFirst().orElseThrow().id();
  }

  void command(Command.Kind kind) {
    client.command(Command.of(kind));
  }

  Game copyOf(GameId id) {
    return copy;
  }

  List<String> sentences() {
    return notices.stream().map(Notice::sentence).toList();
  }

  /** The state that the confirmed inputs lead to, on a machine that has seen nothing else. */
  byte[] replay() {
    try {
      Machine machine = StateFile.read(anchor, client.machine().game());
      for (int frame = anchorFrame + 1; frame <= lastConfirmed; frame++) {
        machine.advance(inputs.get(frame), false);
      }
      return StateFile.write(machine);
    } catch (BadInputException refusal) {
      throw new AssertionError(refusal);
    }
  }

  /** The state at the end of the client's movie, which must pass its own checks. */
  byte[] playMovie() {
    try {
      Timeline timeline =
          Timeline.of(MovieFile.read(MovieFile.write(client.movie())), client.machine().game());
      while (timeline.frame() < timeline.lastFrame()) {
        timeline.play(false);
      }
      assertThat(timeline.verdict().kind()).as("%s", this).isEqualTo(Verdict.Kind.VERIFIED);
      return StateFile.write(timeline.machine());
    } catch (BadInputException refusal) {
      throw new AssertionError(refusal);
    }
  }

  @Override
  public int controls(int frame) {
    return buttons.applyAsInt(frame);
  }

  @Override
  public void findGame(GameId id, String title) {
    try {
      client.provideGame(copyOf(id));
    } catch (BadInputException refusal) {
      throw new AssertionError(refusal);
    }
  }

  @Override
  public Machine present(Game game) {
    return solo == null || !solo.game().id().equals(game.id()) ? game.powerOn() : solo;
  }

  @Override
  public void advanced(Machine machine) {
    if (machine.frame() == pokeAt) {
      // Two players who went wrong in the very same way would rightly agree.
      ((ToyGame.Toy) machine).poke(name.hashCode());
    }
  }

  @Override
  public void anchored(Machine start) {
    anchors++;
    anchor = StateFile.write(start);
    anchorFrame = start.frame();
    lastConfirmed = anchorFrame;
  }

  @Override
  public void confirmed(int frame, long input, long hash) {
    if (frame != ++lastConfirmed) {
      throw new AssertionError(name + " confirmed " + frame + " in place of " + lastConfirmed);
    }
    Long before = inputs.put(frame, input);
    retractions += before != null && before != input ? 1 : 0;
    hashes.put(frame, hash);
    confirmations++;
  }

  @Override
  public void noticed(Notice notice) {
    notices.add(notice);
    if (notice.kind() == Notice.Kind.SAVED) {
      saves.put(notice.frame(), StateFile.write(client.confirmedMachine()));
    }
  }

  @Override
  public void desynced(Desync desync) {
    evidence.add(desync);
  }

  @Override
  public String toString() {
    return client == null
        ? name
        : name + " at " + client.confirmedFrame() + "/" + client.frame() + " " + client.view();
  }
}
