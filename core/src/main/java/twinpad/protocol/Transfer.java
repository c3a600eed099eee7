package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;

/** The messages that move a game or a state. A connection carries one of each kind at a time. */
public sealed interface Transfer extends Message {
  Kind kind();

  /** What is moved. */
  enum Kind {
    /** The game's file. */
    GAME,
    /** The state of the shared game. */
    STATE,
    /** A state that a player offers in place of the shared game's. */
    LOAD,
    /** The same, announced as a rewind. */
    REWIND,
    /** The movie of the shared game, for those who have missed its start. */
    MOVIE
  }

  /**
   * Asks the other side to send. A client may ask for the game, or for the movie: then {@code
   * epoch} is the frame at which its own starts.
   */
  record Request(Kind kind, int epoch) implements Transfer {
    static final int TYPE = 16;

    static Request read(ByteReader in) throws BadInputException {
      return new Request(Wire.choice(in, Kind.values()), Wire.count(in));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).u8(Wire.code(kind)).varint(epoch);
    }
  }

  /** Announces content by length and SHA-256 and, for a state, by frame and state hash. */
  record Header(Kind kind, int epoch, int length, Bytes digest, int frame, long hash)
      implements Transfer {
    static final int TYPE = 17;

    static Header read(ByteReader in) throws BadInputException {
      return new Header(
          Wire.choice(in, Kind.values()),
          Wire.count(in),
          Wire.count(in),
          Bytes.copyOf(in.raw(Sha256.LENGTH)),
          Wire.count(in),
          in.i64());
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).u8(Wire.code(kind)).varint(epoch).varint(length).raw(digest.toArray());
      out.varint(frame).i64(hash);
    }
  }

  /** The next 16 KiB of the content, or what is left of it. */
  record Chunk(Kind kind, int offset, Bytes data) implements Transfer {
    static final int TYPE = 18;

    static Chunk read(ByteReader in) throws BadInputException {
      return new Chunk(
          Wire.choice(in, Kind.values()),
          Wire.count(in),
          Bytes.copyOf(in.raw(in.varint(Protocol.CHUNK_BYTES))));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).u8(Wire.code(kind)).varint(offset).block(data.toArray());
    }
  }

  /** So many bytes have arrived, which lets the sender go on. */
  record Received(Kind kind, int length) implements Transfer {
    static final int TYPE = 19;

    static Received read(ByteReader in) throws BadInputException {
      return new Received(Wire.choice(in, Kind.values()), Wire.count(in));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).u8(Wire.code(kind)).varint(length);
    }
  }
}
