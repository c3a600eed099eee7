package twinpad.netplay;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Parcel;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Receiving;
import twinpad.protocol.Sending;
import twinpad.protocol.Transfer;

/** A client's transfers in both directions, on its present connection. */
final class Exchange {
  private final RelayLink link;
  private final Map<Transfer.Kind, Sending> uploads = new HashMap<>();
  private final Map<Transfer.Kind, Receiving> downloads = new HashMap<>();

  /** A whole, undamaged download. */
  record Arrival(Transfer.Header header, Parcel parcel) {}

  Exchange(RelayLink link) {
    this.link = link;
  }

  void upload(Parcel parcel, Transfer.Kind kind, int epoch) {
    uploads.put(kind, new Sending(parcel, kind, epoch, link::send));
  }

  boolean uploading(Transfer.Kind kind) {
    return uploads.containsKey(kind);
  }

  /** Of what play waits for: the game, or its state. */
  double progress() {
    Receiving download =
        downloads.getOrDefault(Transfer.Kind.STATE, downloads.get(Transfer.Kind.GAME));
    return download == null ? -1 : download.progress();
  }

  void clear() {
    uploads.clear();
    downloads.clear();
  }

  /** Takes any transfer message but a request. */
  @Nullable Arrival receive(Transfer message) throws ProtocolException {
    Sending upload = uploads.get(message.kind());
    Receiving download = downloads.get(message.kind());
    if (message instanceof Transfer.Header header) {
      downloads.put(header.kind(), new Receiving(header, link::send));
    } else if (message instanceof Transfer.Received received && upload != null) {
      upload.received(received.length());
      if (upload.done()) {
        uploads.remove(message.kind());
      }
    } else if (message instanceof Transfer.Chunk chunk && download != null) {
      Transfer.Header header = download.header();
      Parcel parcel = download.add(chunk);
      if (parcel != null) {
        downloads.remove(header.kind());
        return new Arrival(header, parcel);
      }
    }
    return null;
  }
}
