package twinpad.web.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncWire;
import twinpad.web.library.PlayedPlace;

/**
 * An item as the relay has it. Its pieces are its value and then its slot's content, and each is
 * cut into blobs. The head's note has the rest.
 */
final class RelayItem {
  private static final int FORMAT = 1;

  final ItemHead head;
  final String key;
  final ItemKind kind;
  final ItemVersion version;
  final @Nullable PlayedPlace progress;

  /** How many blobs each piece has. */
  final List<Integer> blobCounts = new ArrayList<>();

  RelayItem(ItemHead head) throws BadInputException {
    this.head = head;
    ByteReader in = new ByteReader(head.note(), "A synced save");
    key = in.u8() == FORMAT ? in.text() : "";
    ItemKind known = ItemKind.of(key);
    if (known == null || !nameOf(key).equals(head.item())) {
      throw in.damaged("its kind is unknown");
    }
    kind = known;
    version = ItemVersion.read(in);
    progress = kind == ItemKind.PROGRESS ? PlayedPlace.decode(version.note()) : null;
    for (int left = head.blobs().size(); left > 0; ) {
      int count = in.varint(left);
      blobCounts.add(count);
      left -= count;
    }
  }

  static String nameOf(String key) {
    return Sha256.of(key.getBytes(UTF_8)).hex().substring(0, 2 * SyncWire.NAME_BYTES);
  }

  static byte[] note(String key, ItemVersion version, List<byte[]> pieces) {
    ByteWriter out = new ByteWriter().u8(FORMAT).text(key);
    version.write(out);
    for (byte[] piece : pieces) {
      out.varint((piece.length + SyncWire.MAX_BLOB_BYTES - 1) / SyncWire.MAX_BLOB_BYTES);
    }
    return out.toArray();
  }

  /** Empty if it is no place where a game was left. */
  String forkKey() {
    return progress == null ? "" : StoredItem.forkKey(key, progress);
  }

  long order() {
    return progress == null ? 0 : progress.order();
  }

  boolean goesOnFrom(ItemVersion base) {
    return base.isBehind(progress);
  }
}
