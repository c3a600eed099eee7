package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.machine.GameId;
import twinpad.state.Container;
import twinpad.state.Container.Chunk;
import twinpad.state.NamedState;

/** One record of a {@code .tptrace}. */
sealed interface Entry {
  Container FORMAT = new Container('T', 1, "trace");

  char PEER = 'P';
  char START = 'S';
  char INPUTS = 'I';
  char HASHES = 'H';
  char KEYFRAME = 'K';
  char DESYNC = 'D';
  char END = 'E';

  /** The number of the peer that writes the trace. */
  int SELF = 0;

  /** Leaves room for a record's frames, so that counting them cannot overflow. */
  int MAX_FRAME = Integer.MAX_VALUE - (1 << 24);

  /** The key is the same in the traces of all who play together, and empty for a run alone. */
  record Peer(int number, String key, String name) implements Entry {}

  /** The timeline begins or is replaced. The records that follow are of this epoch. */
  record Start(int epoch, int coreVersion, GameId game, String title) implements Entry {}

  /** The first word is held from {@code frame} to the next. */
  record Inputs(int frame, List<Long> words) implements Entry {}

  record Hashes(int peer, int frame, List<Long> hashes) implements Entry {}

  /** The writer's own state. One that is kept at a desync comes after later frames' records. */
  record State(int frame, boolean atDesync, NamedState state) implements Entry {}

  record End(long frames, long combinedHash) implements Entry {}

  /** Null for a record of a later release. */
  static @Nullable Entry read(Chunk chunk) throws BadInputException {
    ByteReader in = chunk.payload();
    int max = Integer.MAX_VALUE;
    return switch (chunk.tag()) {
      case PEER -> new Peer(in.varint(max), in.text(), in.text());
      case START -> new Start(in.varint(max / 2), in.varint(max), GameId.read(in), in.text());
      case INPUTS -> new Inputs(in.varint(MAX_FRAME), rest(in, false));
      case HASHES -> new Hashes(in.varint(max), in.varint(MAX_FRAME), rest(in, true));
      case KEYFRAME, DESYNC ->
          new State(in.varint(MAX_FRAME), chunk.tag() == DESYNC, NamedState.read(in));
      case END -> new End(in.varint(), in.i64());
      default -> null;
    };
  }

  private static List<Long> rest(ByteReader in, boolean fixedWidth) throws BadInputException {
    List<Long> values = new ArrayList<>();
    while (in.remaining() > 0) {
      values.add(fixedWidth ? in.i64() : in.varint());
    }
    return values;
  }
}
