package twinpad.cli.repl;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.cli.io.Endings;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.CpuMemory;
import twinpad.cli.nes.check.CrashLog;
import twinpad.cli.play.MovieFormat;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;
import twinpad.timeline.Movie;

/** The answers that a run and a seat in a lobby give alike. */
public final class Answers {
  private static final int LONGEST_PEEK = 0x10000;

  private Answers() {}

  /** Carries out a command, and adds to its answer. */
  public interface Action {
    void obey(JsonObject answer) throws BadInputException, IOException;
  }

  /** With {@code ok}, and with {@code error} if the action was refused. */
  public static JsonObject of(Action action) {
    JsonObject answer = new JsonObject();
    answer.addProperty("ok", true);
    try {
      action.obey(answer);
    } catch (BadInputException | IOException no) {
      answer.addProperty("ok", false);
      answer.addProperty("error", no.getMessage());
    }
    return answer;
  }

  public static void addState(Machine machine, JsonObject answer) {
    answer.addProperty("hash", Snapshot.format(Snapshot.of(machine).hash()));
    addIfAny("crashedAt", CrashLog.haltedAt(machine), answer);
  }

  /** Says what happened, where a user would have expected something else. Null says nothing. */
  public static void note(@Nullable String remark, JsonObject answer) {
    addIfAny("note", remark, answer);
  }

  public static void read(Machine machine, Request request, JsonObject answer)
      throws BadInputException {
    String first = request.word();
    List<String> kinds = machine.memories();
    boolean named = kinds.contains(first);
    byte[] memory = machine.memory(named ? first : kinds.get(0));
    if (memory.length == 0) {
      throw new BadInputException(machine.game().title() + " has no " + first + ".");
    }
    String hex = (named ? request.word() : first).replaceFirst("^(\\$|0x)", "");
    int address = Request.number(hex, 16, memory.length - 1);
    int length = request.hasMore() ? request.number(memory.length - address) : 1;
    addBytes(Arrays.copyOfRange(memory, address, address + length), answer);
  }

  public static void peek(Machine machine, CpuMemory memory, Request request, JsonObject answer)
      throws BadInputException {
    String where = request.name();
    addBytes(
        memory.peek(
            machine,
            where,
            request.hasMore() ? Integer.valueOf(request.number(LONGEST_PEEK)) : null),
        answer);
  }

  /** Writes a file whose format does not depend on its name. */
  public static void write(Path file, String ending, byte[] content, JsonObject answer)
      throws BadInputException, IOException {
    UserFiles.write(file, content);
    note(Endings.remark(file, ending), answer);
  }

  /** Writes a movie in the format that its name ends in. */
  public static void movie(Movie movie, Game game, Request request, JsonObject answer)
      throws BadInputException, IOException {
    UserFiles.write(request.file(), MovieFormat.of(request.file()).write(movie, game));
    answer.addProperty("frames", movie.length());
    answer.addProperty("startedFromPowerOn", movie.startsFromPowerOn());
  }

  private static void addBytes(byte[] bytes, JsonObject answer) {
    JsonArray values = new JsonArray();
    for (byte value : bytes) {
      values.add(value & 0xFF);
    }
    answer.add("bytes", values);
    answer.addProperty("hex", Bytes.copyOf(bytes).hex());
  }

  private static void addIfAny(String key, @Nullable String value, JsonObject answer) {
    if (value != null) {
      answer.addProperty(key, value);
    }
  }
}
