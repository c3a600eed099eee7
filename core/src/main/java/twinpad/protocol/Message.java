package twinpad.protocol;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** One binary WebSocket message: a byte for its type, then its fields. */
public sealed interface Message
    permits Hello,
        Refusal,
        Roster,
        Command,
        Notice,
        Input,
        Log,
        Transfer,
        Peek,
        Peek.Answer,
        Charter,
        Signal,
        GameChange,
        InputBatch,
        Message.Quality,
        Message.Welcome,
        Message.Ping,
        Message.Pong,
        Message.Standing,
        Message.Ready,
        Message.Reject,
        Message.Adopt,
        Message.Epoch,
        Message.Mismatch {

  void write(ByteWriter out);

  /** The relay's first answer to a hello of protocol 2, even if it goes on to refuse it. */
  record Welcome() implements Message {
    static final int TYPE = 22;

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE);
    }
  }

  /**
   * A client's sign of life.
   *
   * @param roundTrip its ping to the relay, in milliseconds
   * @param depth how many frames its device can re-run in the time of one
   */
  record Ping(int time, int roundTrip, int depth) implements Message {
    static final int TYPE = 6;

    static Ping read(ByteReader in) throws BadInputException {
      return new Ping(in.i32(), Wire.count(in), in.u8());
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).i32(time).varint(roundTrip).u8(depth);
    }
  }

  /** The answer to a ping, with the least depth among the players and the ping of each seat. */
  record Pong(int time, int depth, List<Integer> roundTrips) implements Message {
    static final int TYPE = 7;

    static Pong read(ByteReader in) throws BadInputException {
      int time = in.i32();
      int depth = in.u8();
      List<Integer> roundTrips = new ArrayList<>();
      for (int seat = 0; seat < Protocol.MAX_SEATS; seat++) {
        roundTrips.add(Wire.count(in));
      }
      return new Pong(time, depth, roundTrips);
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).i32(time).u8(depth);
      for (int roundTrip : roundTrips) {
        out.varint(roundTrip);
      }
    }
  }

  /**
   * How a player's game goes, for the operator's metrics. Nothing in the lobby depends on it.
   *
   * @param path the worst by which another player's inputs arrive
   * @param stalledFrames spent waiting for others since the last such message
   */
  record Quality(InputPath path, int stalledFrames) implements Message {
    public static final int MAX_STALLED_FRAMES = 1000;

    static final int TYPE = 27;

    static Quality read(ByteReader in) throws BadInputException {
      return new Quality(Wire.choice(in, InputPath.values()), in.varint(MAX_STALLED_FRAMES));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).u8(Wire.code(path)).varint(stalledFrames);
    }
  }

  /** A client has the game, and its confirmed frames reach this far. */
  record Standing(Position position) implements Message {
    static final int TYPE = 8;

    @Override
    public void write(ByteWriter out) {
      position.write(out.u8(TYPE));
    }
  }

  /** A client has loaded the state sent in this epoch, and arrived at this frame and hash. */
  record Ready(int epoch, int frame, long hash) implements Message {
    static final int TYPE = 9;

    static Ready read(ByteReader in) throws BadInputException {
      return new Ready(Wire.count(in), Wire.count(in), in.i64());
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).varint(epoch).varint(frame).i64(hash);
    }
  }

  /** The state sent in this epoch arrived whole, but cannot be loaded. */
  record Reject(int epoch, String cause) implements Message {
    static final int TYPE = 10;

    public Reject {
      cause = Wire.line(cause, Protocol.MAX_TEXT);
    }

    static Reject read(ByteReader in) throws BadInputException {
      return new Reject(Wire.count(in), in.text());
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).varint(epoch).text(cause);
    }
  }

  /** The state that the client acknowledged, which has this hash, is at this position. */
  record Adopt(Position position, long hash) implements Message {
    static final int TYPE = 11;

    static Adopt read(ByteReader in) throws BadInputException {
      return new Adopt(Position.read(in), in.i64());
    }

    @Override
    public void write(ByteWriter out) {
      position.write(out.u8(TYPE));
      out.i64(hash);
    }
  }

  /**
   * From this confirmed frame on, these seats play. Every later input of earlier epochs is void.
   *
   * @param liveSeats a bit for each seat that plays; none halts the game
   * @param ownSeat the seat that the receiver plays, if any
   */
  record Epoch(int number, int frame, int liveSeats, int ownSeat) implements Message {
    static final int TYPE = 12;

    static Epoch read(ByteReader in) throws BadInputException {
      int allSeats = (1 << Protocol.MAX_SEATS) - 1;
      return new Epoch(Wire.count(in), Wire.count(in), in.varint(allSeats), Wire.seatOrNone(in));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).varint(number).varint(frame).varint(liveSeats).varint(ownSeat + 1L);
    }
  }

  /** A player's hash of this confirmed frame differs from another's, or from its own replay. */
  record Mismatch(int epoch, int frame) implements Message {
    static final int TYPE = 13;

    static Mismatch read(ByteReader in) throws BadInputException {
      return new Mismatch(Wire.count(in), Wire.count(in));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).varint(epoch).varint(frame);
    }
  }
}
