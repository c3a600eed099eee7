package twinpad.cli.netplay;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.cli.nes.CpuMemory;
import twinpad.cli.nes.Pictures;
import twinpad.cli.play.Press;
import twinpad.cli.repl.Answers;
import twinpad.cli.repl.Request;
import twinpad.cli.repl.TypedLines;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Command;

/**
 * {@code --interactive} in a lobby, whose game waits for no command. Presses are queued, so that
 * those of a script follow each other without a gap. Any other command waits until the presses
 * before it are confirmed, so that it sees what they did. Answers keep the order of the commands.
 */
final class SeatCommands {
  private static final Set<String> PRESSES = Set.of("run", "press", "hold", "reset", "power");
  private static final Set<String> LOOKS = Set.of("read", "peek", "screenshot", "save", "movie");
  private static final int MOST_QUEUED = 1024;

  private final TypedLines lines;
  private final PrintWriter out;
  private final CpuMemory memory = new CpuMemory();
  private final Deque<Queued> queue = new ArrayDeque<>();

  /**
   * What {@code hold} has set, for the commands to come and for the frames that are being asked
   * for.
   */
  private int willHold;

  private int held;

  /** The frame that the presses so far lead to. */
  private int awaited;

  private boolean quit;

  private static final class Queued {
    JsonObject answer = new JsonObject();
    int controls;
    int held;
    int framesLeft;
    boolean resets;
  }

  SeatCommands(TypedLines lines, PrintWriter out) {
    this.lines = lines;
    this.out = out;
  }

  /** What is held in the next frame that the lobby asks for. */
  int controls(int frame) {
    for (Queued press : queue) {
      held = press.held;
      if (press.framesLeft > 0) {
        press.framesLeft--;
        awaited = frame + 1;
        if (!press.answer.has("from")) {
          press.answer.addProperty("from", frame);
        }
        press.answer.addProperty("to", awaited);
        return held | press.controls;
      }
    }
    return held;
  }

  /** The game goes on from this frame, so no later one is waited for. */
  void anchored(int frame) {
    awaited = Math.min(awaited, frame);
  }

  boolean hasQuit() {
    return quit;
  }

  /** Whether the input has ended, and all of it has taken effect. */
  boolean isDone(NetplayClient client) {
    return lines.ended() && isSettled(client);
  }

  /** Gives the answers that are due, and takes the commands that can be taken. */
  void serve(NetplayClient client) {
    answerPresses(client);
    for (Request request = lines.first();
        request != null && !quit && isReady(request, client);
        request = lines.first()) {
      lines.removeFirst();
      take(request, client);
      answerPresses(client);
    }
  }

  private boolean isReady(Request request, NetplayClient client) {
    if (PRESSES.contains(request.command())) {
      return client.game() != null && queue.size() < MOST_QUEUED;
    }
    return isSettled(client) && (!LOOKS.contains(request.command()) || client.machine() != null);
  }

  private boolean isSettled(NetplayClient client) {
    return queue.isEmpty() && client.confirmedFrame() >= awaited;
  }

  private void take(Request request, NetplayClient client) {
    if (PRESSES.contains(request.command())) {
      Queued press = new Queued();
      press.answer = Answers.of(answer -> plan(request, client, press));
      press.held = willHold;
      queue.add(press);
    } else {
      send(Answers.of(answer -> obey(request, client, answer)), client);
    }
  }

  private void plan(Request request, NetplayClient client, Queued press) throws BadInputException {
    Game game = requireNonNull(client.game());
    if (client.seat() < 0 && !request.command().equals("run")) {
      throw new BadInputException("A spectator has no pad.");
    }
    switch (request.command()) {
      case "hold" -> willHold = request.hasMore() ? Press.controls(request.word(), game) : 0;
      case "reset", "power" -> {
        press.controls =
            request.command().equals("reset") ? game.buttons().reset() : game.buttons().power();
        press.resets = true;
        press.framesLeft = 1;
      }
      default -> {
        press.controls =
            request.command().equals("press") ? Press.controls(request.word(), game) : 0;
        press.framesLeft = request.count();
      }
    }
  }

  private void obey(Request request, NetplayClient client, JsonObject answer)
      throws BadInputException, IOException {
    switch (request.command()) {
      case "read" -> Answers.read(confirmed(client), request, answer);
      case "peek" -> Answers.peek(confirmed(client), memory, request, answer);
      case "screenshot" ->
          Answers.write(
              request.file(),
              "png",
              Pictures.pngOfOwnColours(requireNonNull(client.machine())),
              answer);
      case "save" ->
          Answers.write(request.file(), "tpstate", StateFile.write(confirmed(client)), answer);
      case "movie" ->
          Answers.movie(
              requireNonNull(client.movie()), requireNonNull(client.game()), request, answer);
      case "say" -> say(request.text(), client);
      case "status" -> {}
      case "quit" -> quit = true;
      default ->
          throw new BadInputException(
              "'"
                  + request.command()
                  + "' is not a command in a lobby; they are run, press, hold, reset, power, read, peek, screenshot, save, movie, say, status and quit");
    }
  }

  private static void say(String text, NetplayClient client) throws BadInputException {
    if (text.isEmpty()) {
      throw new BadInputException("This command needs something to say.");
    }
    client.command(Command.chat(text));
  }

  private void answerPresses(NetplayClient client) {
    while (!queue.isEmpty() && queue.element().framesLeft == 0) {
      Queued press = queue.remove();
      held = press.held;
      if (press.resets) {
        client.command(Command.of(Command.Kind.RESET));
      }
      send(press.answer, client);
    }
  }

  private void send(JsonObject answer, NetplayClient client) {
    answer.addProperty("frame", client.confirmedFrame());
    answer.addProperty("seat", client.seat());
    answer.addProperty("stage", Printing.name(client.view().stage()));
    if (client.machine() != null) {
      Answers.addState(confirmed(client), answer);
    }
    out.println(answer);
    out.flush();
  }

  private static Machine confirmed(NetplayClient client) {
    return requireNonNull(client.confirmedMachine());
  }
}
