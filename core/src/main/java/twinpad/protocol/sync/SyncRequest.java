package twinpad.protocol.sync;

import java.util.List;

/** What a device asks of its library. Each is one transaction, and can safely be asked twice. */
public sealed interface SyncRequest {
  /** Makes the library. {@code key} is the relay's, or empty. */
  record Create(String key) implements SyncRequest {}

  /** Lists the heads that moved after this sequence number, and enters the device by its name. */
  record ListHeads(long since, String deviceName) implements SyncRequest {}

  record PutBlobs(List<byte[]> blobs) implements SyncRequest {}

  /** It is answered with as many of the first blobs as fit in a message. */
  record GetBlobs(List<String> digests) implements SyncRequest {}

  /** Moves an item's head, if that still has the stamp {@code parent}. */
  @SuppressWarnings("ArrayRecordComponent") // Requests are never compared.
  record MoveHead(String item, long parent, List<String> blobs, byte[] note)
      implements SyncRequest {}

  record RemoveDevice(String device) implements SyncRequest {}

  /** Deletes the library with all that it holds. */
  record Destroy() implements SyncRequest {}
}
