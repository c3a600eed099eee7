package twinpad.protocol.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;
import twinpad.protocol.sync.SyncRequest.Create;
import twinpad.protocol.sync.SyncRequest.Destroy;
import twinpad.protocol.sync.SyncRequest.GetBlobs;
import twinpad.protocol.sync.SyncRequest.ListHeads;
import twinpad.protocol.sync.SyncRequest.MoveHead;
import twinpad.protocol.sync.SyncRequest.PutBlobs;
import twinpad.protocol.sync.SyncRequest.RemoveDevice;

/** A request, and who makes it. The three names are in hex. */
public record SyncCall(String library, String token, String device, SyncRequest request) {
  private static final int CREATE = 1;
  private static final int LIST_HEADS = 2;
  private static final int PUT_BLOBS = 3;
  private static final int GET_BLOBS = 4;
  private static final int MOVE_HEAD = 5;
  private static final int REMOVE_DEVICE = 6;
  private static final int DESTROY = 7;

  /** The call of a device that has the library's secret. The secret itself is never sent. */
  public static SyncCall of(String secret, String device, SyncRequest request) {
    String library = derived("library", secret).substring(0, 2 * SyncWire.NAME_BYTES);
    return new SyncCall(library, derived("token", secret), device, request);
  }

  private static String derived(String purpose, String secret) {
    return Sha256.of(("twinpad sync " + purpose + " " + secret).getBytes(UTF_8)).hex();
  }

  /** Null if the message is malformed, or of another version. */
  public static @Nullable SyncCall decode(byte[] message) {
    try {
      ByteReader in = new ByteReader(message, "A request");
      if (in.u8() != SyncWire.VERSION) {
        return null;
      }
      SyncCall call =
          new SyncCall(
              SyncWire.hex(in, SyncWire.NAME_BYTES),
              SyncWire.hex(in, Sha256.LENGTH),
              SyncWire.hex(in, SyncWire.DEVICE_BYTES),
              request(in));
      return in.remaining() == 0 ? call : null;
    } catch (BadInputException malformed) {
      return null;
    }
  }

  private static SyncRequest request(ByteReader in) throws BadInputException {
    return switch (in.u8()) {
      case CREATE -> new Create(in.text());
      case LIST_HEADS -> new ListHeads(in.varint(), SyncWire.deviceName(in.text()));
      case PUT_BLOBS -> new PutBlobs(SyncWire.blobs(in));
      case GET_BLOBS -> new GetBlobs(SyncWire.digests(in, SyncWire.MAX_BATCH_BLOBS));
      case MOVE_HEAD ->
          new MoveHead(
              SyncWire.hex(in, SyncWire.NAME_BYTES),
              in.i64(),
              SyncWire.digests(in, SyncWire.MAX_HEAD_BLOBS),
              in.raw(in.varint(SyncWire.MAX_NOTE_BYTES)));
      case REMOVE_DEVICE -> new RemoveDevice(SyncWire.hex(in, SyncWire.DEVICE_BYTES));
      case DESTROY -> new Destroy();
      default -> throw in.damaged("its kind is unknown");
    };
  }

  public byte[] encode() {
    ByteWriter out = SyncWire.hex(new ByteWriter().u8(SyncWire.VERSION), library + token + device);
    if (request instanceof Create create) {
      out.u8(CREATE).text(create.key());
    } else if (request instanceof ListHeads list) {
      out.u8(LIST_HEADS).varint(list.since()).text(list.deviceName());
    } else if (request instanceof PutBlobs put) {
      SyncWire.blobs(out.u8(PUT_BLOBS), put.blobs());
    } else if (request instanceof GetBlobs get) {
      SyncWire.digests(out.u8(GET_BLOBS), get.digests());
    } else if (request instanceof MoveHead move) {
      SyncWire.digests(
          SyncWire.hex(out.u8(MOVE_HEAD), move.item()).i64(move.parent()), move.blobs());
      out.block(move.note());
    } else if (request instanceof RemoveDevice remove) {
      SyncWire.hex(out.u8(REMOVE_DEVICE), remove.device());
    } else {
      out.u8(DESTROY);
    }
    return out.toArray();
  }
}
