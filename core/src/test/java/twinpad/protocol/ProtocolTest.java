package twinpad.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;

class ProtocolTest {
  private static final String SECRET = "0123456789abcdef0123456789abcdef";
  private static final Roster ROSTER =
      new Roster(
          7,
          Roster.Phase.PAUSED,
          new Listing(Bytes.copyOf(new byte[] {1, 2}), "Brink"),
          2,
          2,
          true,
          false,
          "",
          SECRET,
          List.of(new Roster.Entry(SECRET, "Zoë", 1, Presence.AWAY, true)));
  private static final List<Message> FIRST_VERSION =
      List.of(
          new Hello(1, SECRET, SECRET, "Zoë", true, ROSTER),
          new Hello(1, SECRET, SECRET, "", false, null),
          new Refusal(Refusal.Reason.FULL, "Full."),
          ROSTER,
          Command.seat(SECRET, Protocol.NO_SEAT),
          new Notice(Notice.Kind.CHAT, "Zoë", 300, "hello"),
          new Message.Ping(-5, 40, 10),
          new Message.Pong(-5, 3, List.of(1, 200, 0, 0)),
          new Message.Standing(new Position(3, -1, 900)),
          new Message.Ready(3, 900, Long.MIN_VALUE),
          new Message.Reject(3, "No."),
          new Message.Adopt(new Position(3, -1, 900), 5),
          new Message.Epoch(4, 900, 0b11, Protocol.NO_SEAT),
          new Message.Mismatch(4, 910),
          new Input(4, 1, 901, 0x80FF0881, -12, 899, 77, 900),
          new Log(900, List.of(new Log.Run(200, List.of(1, -1, 0, 0))), 899, 77),
          new Transfer.Request(Transfer.Kind.STATE, 4),
          new Parcel(new byte[9], 900, 77).header(Transfer.Kind.LOAD, 0),
          new Transfer.Chunk(Transfer.Kind.GAME, 16_384, Bytes.copyOf(new byte[] {1})),
          new Transfer.Received(Transfer.Kind.GAME, 16_385),
          new Peek(SECRET),
          new Peek.Answer("Brink", "Zoë", 1, 2, false));

  private static final Charter CHARTER =
      new Charter(SECRET, 9, -3, SECRET, "Friday", List.of(SECRET), List.of());
  private static final List<Message> SECOND_VERSION =
      List.of(
          new Hello(2, SECRET, SECRET, "Zoë", false, ROSTER, CHARTER, true),
          new Message.Welcome(),
          CHARTER,
          new Signal(SECRET, 200, "offer", "{}"),
          new GameChange(ROSTER.game(), true),
          batch(),
          new Message.Quality(InputPath.TURN, 300),
          new Command(Command.Kind.ROOM, 0, "Friday"));
  private static final List<Message> SAMPLES =
      Stream.concat(FIRST_VERSION.stream(), SECOND_VERSION.stream()).toList();

  @Test
  void aDatagramHasTheLayoutThatTheManualGives() throws BadInputException {
    Datagram datagram = new Datagram();
    datagram.stamp = 5;
    datagram.echo = Datagram.NO_ECHO;
    datagram.epoch = 4;
    datagram.seat = 1;
    datagram.frame = 300;
    datagram.count = 2;
    datagram.controls[0] = 0x81;
    datagram.heard = 290;
    datagram.lead = -8;
    byte[] bytes = datagram.toBytes();
    Datagram received = new Datagram();
    received.read(bytes);
    assertThat(Bytes.copyOf(bytes).hex())
        .isEqualTo("05" + "808001" + "04" + "01" + "ac02" + "02" + "8101" + "00" + "a202" + "f8");
    assertThat(received.toBytes()).isEqualTo(bytes);
  }

  @Property(seed = "1", tries = 2000)
  void anyBytesAreADatagramOfBoundedSizeOrAreRefused(@ForAll byte[] bytes) {
    Datagram datagram = new Datagram();
    try {
      datagram.read(bytes);
      assertThat(datagram.count).isLessThanOrEqualTo(Datagram.MAX_INPUTS);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageStartingWith("A packet");
      assertThat(datagram.count).isZero();
    }
  }

  private static InputBatch batch() {
    InputBatch batch = new InputBatch();
    batch.begin(4, 1, 300);
    batch.add(0x81, 289, 0x0102);
    batch.add(0, 290, 0x0304);
    batch.lead = -8;
    batch.confirmed = 302;
    return batch;
  }

  @Test
  void aBatchHasTheLayoutThatTheManualGives() {
    assertThat(Bytes.copyOf(Protocol.encode(batch())).hex())
        .isEqualTo(
            "1a"
                + "04"
                + "01"
                + "ac02"
                + "02"
                + "8101a1020201000000000000"
                + "00a2020403000000000000"
                + "f8"
                + "ae02");
  }

  @Test
  void anInputOutOfABatchConfirmsNoFrameAfterItsOwn() {
    assertThat(batch().input(0)).isEqualTo(new Input(4, 1, 300, 0x81, -8, 289, 0x0102, 301));
  }

  @Test
  void aSingleInputIsTheSameBytesAsABatchOfOne() throws ProtocolException {
    Input input = new Input(4, 1, 300, 0x81, -8, 289, 0x0102, 297);
    byte[] bytes = Protocol.encode(input);
    InputBatch spare = batch();

    assertThat(Protocol.decode(Protocol.reader(bytes), spare)).isSameAs(spare);
    assertThat(spare.input(0)).isEqualTo(input);
    assertThat(Protocol.encode(spare)).isEqualTo(bytes);
  }

  @Test
  void everyMessageReadsBackAsItWasWritten() throws ProtocolException {
    for (Message message : SAMPLES) {
      assertThat(Protocol.decode(Protocol.encode(message)))
          .usingRecursiveComparison()
          .isEqualTo(message);
    }
  }

  @Test
  void anInputHasTheLayoutThatTheManualGives() {
    assertThat(Bytes.copyOf(Protocol.encode(new Input(4, 1, 300, 0x81, -8, 290, 0x0102, 0))).hex())
        .isEqualTo(
            "0e" + "04" + "01" + "ac02" + "8101" + "f8" + "a202" + "0201000000000000" + "00");
  }

  @Test
  void theMessagesOfVersionOneKeepTheirBytes() throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("version-1.hex")) {
      assertThat(
              FIRST_VERSION.stream().map(message -> Bytes.copyOf(Protocol.encode(message)).hex()))
          .containsExactlyElementsOf(new String(sample.readAllBytes(), UTF_8).lines().toList());
    }
  }

  @Test
  void aMessageThatIsCutOffOrTooLongIsRefused() {
    for (Message message : SAMPLES) {
      byte[] whole = Protocol.encode(message);
      IntStream.rangeClosed(0, whole.length + 1)
          .filter(length -> length != whole.length)
          .forEach(
              length ->
                  assertThatThrownBy(() -> Protocol.decode(Arrays.copyOf(whole, length)))
                      .isInstanceOf(ProtocolException.class));
    }
  }

  /** Any other exception would be a trap in WebAssembly. */
  @Property(seed = "1", tries = 5000)
  void aDamagedMessageIsRefusedOrIsOneThatCanBeSentOn(
      @ForAll int sample, @ForAll @Size(min = 1, max = 4) List<Integer> damage)
      throws ProtocolException {
    byte[] bytes = Protocol.encode(SAMPLES.get(Math.floorMod(sample, SAMPLES.size())));
    damage.forEach(change -> bytes[Math.floorMod(change >> 8, bytes.length)] = change.byteValue());
    Message message;
    try {
      message = Protocol.decode(bytes);
    } catch (ProtocolException refusal) {
      assertThat(refusal.refusal().reason()).isIn(Refusal.Reason.MALFORMED, Refusal.Reason.VERSION);
      return;
    }
    assertThat(Protocol.decode(Protocol.encode(message)))
        .usingRecursiveComparison()
        .isEqualTo(message);
  }

  @Test
  void aNameIsCutBetweenCharactersAndLosesItsControlCodes() {
    assertThat(Command.rename("x".repeat(23) + "😀").text()).isEqualTo("x".repeat(23));
    assertThat(Command.rename(" a\r\nb\u009b ").text()).isEqualTo("a  b");
  }

  @Test
  void aSenderKeepsOnlyFourChunksUnderWay() {
    List<Message> sent = new ArrayList<>();
    Sending sending =
        new Sending(new Parcel(new byte[100_000], 0, 0), Transfer.Kind.GAME, 0, sent::add);
    assertThat(sent).hasSize(1 + 4);

    sending.received(Protocol.CHUNK_BYTES);

    assertThat(sent)
        .hasSize(1 + 5)
        .allMatch(message -> Protocol.encode(message).length < Protocol.CHUNK_BYTES + 16);
  }
}
