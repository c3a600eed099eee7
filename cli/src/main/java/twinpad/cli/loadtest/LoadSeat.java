package twinpad.cli.loadtest;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.Selector;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.protocol.Charter;
import twinpad.protocol.Command;
import twinpad.protocol.Hello;
import twinpad.protocol.Input;
import twinpad.protocol.InputBatch;
import twinpad.protocol.InputPath;
import twinpad.protocol.Listing;
import twinpad.protocol.Log;
import twinpad.protocol.Message;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Receiving;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Sending;
import twinpad.protocol.Transfer;

/**
 * One player of a load test. It speaks the real protocol. A relayed input has the time of sending
 * as its hash, and is timed to the other seat. On the direct path, inputs go in batches, and each
 * is timed until its own seat learns that its frame is confirmed.
 */
final class LoadSeat {
  /** About the size of a real state. */
  private static final Parcel STATE = new Parcel(new byte[14_000], 0, 0);

  private static final int FRAMES_PER_PING = 30;

  /** Like a real client, a seat holds when it hears nothing, though ten times later. */
  private static final int MAX_LEAD = 100;

  private static final int FRAMES_PER_QUALITY = 300;

  /** The frames by which two friends' games differ, at most. */
  private static final int MAX_SKEW = 2;

  private static final SecureRandom RANDOM = new SecureRandom();

  private final LoadSocket socket;
  private final LoadTally tally;
  private final String secret;
  private final boolean direct;
  private final int firstBeat;
  private final long[] pressedAt = new long[MAX_LEAD];
  private final InputBatch batch = new InputBatch();
  private final List<Message> outbox = new ArrayList<>();
  private @Nullable Receiving download;
  private Message.@Nullable Epoch epoch;
  private boolean admitted;
  private boolean gone;
  private int beats = RANDOM.nextInt(FRAMES_PER_QUALITY);
  private int playingBeats;
  private int frame;
  private int heard;

  /** What all seats of a test share. */
  record Setup(
      URI relay,
      Selector selector,
      ByteBuffer scratch,
      LoadTally tally,
      String key,
      boolean direct) {}

  /** Opens a lobby, or joins that of {@code host}. */
  LoadSeat(Setup setup, @Nullable LoadSeat host) throws IOException {
    tally = setup.tally();
    direct = setup.direct();
    // Real lobbies do not all start at once, so their batches do not all come at once.
    firstBeat =
        !direct
            ? 0
            : host == null
                ? RANDOM.nextInt(InputBatch.FRAMES)
                : host.firstBeat + RANDOM.nextInt(MAX_SKEW + 1);
    secret = host == null ? newSecret() : host.secret;
    String token = newSecret();
    Listing game = new Listing(Bytes.copyOf(new byte[0]), "Load test");
    Roster lobby =
        Roster.opening(
            game, Roster.Entry.of(token, "", 0), 2, 2, false, Protocol.permit(setup.key(), secret));
    socket = new LoadSocket(setup.relay(), setup.selector(), this, setup.scratch());
    socket.send(
        List.of(
            new Hello(
                0,
                secret,
                token,
                "",
                false,
                host == null ? lobby : null,
                direct ? Charter.NONE : null,
                false)));
  }

  boolean admitted() {
    return admitted;
  }

  boolean playing() {
    return epoch != null && epoch.ownSeat() >= 0;
  }

  /** One sixtieth of a second has passed. */
  void beat(boolean sendsInput) throws IOException {
    if (sendsInput
        && playingBeats++ >= firstBeat
        && epoch != null
        && playing()
        && frame - heard < MAX_LEAD
        && !gone) {
      long now = System.nanoTime();
      pressedAt[frame % MAX_LEAD] = now;
      if (!direct || frame % InputBatch.FRAMES == 0) {
        batch.begin(epoch.number(), epoch.ownSeat(), frame);
      }
      batch.add(frame / 12 & 0xFF, 0, now);
      frame++;
      tally.sent(now);
      if (!direct || frame % InputBatch.FRAMES == 0) {
        outbox.add(direct ? batch : batch.input(0));
      }
    }
    if (direct && beats % FRAMES_PER_QUALITY == 0) {
      outbox.add(new Message.Quality(InputPath.DIRECT, 0));
    }
    if (++beats % FRAMES_PER_PING == 0) {
      outbox.add(new Message.Ping(0, 0, 0));
    }
    flush();
  }

  void read() throws IOException {
    try {
      for (Message message : socket.read()) {
        receive(message);
      }
    } catch (IOException | ProtocolException failure) {
      fail(failure);
    }
    flush();
  }

  void leave() throws IOException {
    outbox.add(Command.of(Command.Kind.LEAVE));
    flush();
  }

  boolean gone() {
    return gone;
  }

  void close() throws IOException {
    gone = true;
    socket.close();
  }

  private void receive(Message message) throws IOException, ProtocolException {
    if (message instanceof Input input) {
      heard = input.frame() + 1;
      tally.delivered(input.hash());
    } else if (message instanceof InputBatch inputs) {
      confirmed(inputs.confirmed);
    } else if (message instanceof Log log && direct) {
      confirmed(log.end());
    } else if (message instanceof Roster && !admitted) {
      admitted = true;
      outbox.add(new Message.Standing(Position.NONE));
    } else if (message instanceof Transfer.Request request) {
      // The state fits in one chunk, so it is all sent at once.
      Sending unused = new Sending(STATE, request.kind(), request.epoch(), outbox::add);
    } else if (message instanceof Transfer.Header header) {
      download = new Receiving(header, outbox::add);
    } else if (message instanceof Transfer.Chunk chunk
        && download != null
        && download.add(chunk) != null) {
      outbox.add(new Message.Ready(download.header().epoch(), STATE.frame(), STATE.hash()));
    } else if (message instanceof Message.Epoch next) {
      epoch = next;
      frame = next.frame();
      heard = frame;
      batch.begin(next.number(), next.ownSeat(), frame);
    } else if (message instanceof Refusal refusal && refusal.reason() == Refusal.Reason.LEFT) {
      close();
    } else if (message instanceof Refusal refusal) {
      throw new IOException(refusal.text());
    }
  }

  private void confirmed(int end) {
    for (; heard < end; heard++) {
      tally.delivered(pressedAt[heard % MAX_LEAD]);
    }
  }

  private void flush() throws IOException {
    try {
      if (!outbox.isEmpty() && !gone) {
        socket.send(outbox);
      }
    } catch (IOException failure) {
      fail(failure);
    }
    outbox.clear();
  }

  private void fail(Exception failure) throws IOException {
    if (!gone) {
      tally.dropped(String.valueOf(failure.getMessage()));
      close();
    }
  }

  private static String newSecret() {
    byte[] bytes = new byte[Protocol.SECRET_BYTES];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
