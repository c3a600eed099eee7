package twinpad.protocol;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;

/**
 * What protocol 2 adds to a {@link Roster}. The relay sends one just before each roster, and a
 * member shows the two together when it returns.
 *
 * @param key the receiver's proof of its role, see {@link Protocol#membersKey}; empty if it has
 *     none
 * @param revision counts the lobby's changes
 * @param sitting differs each time that a relay opens the lobby
 * @param seal made with the host's key, so that the host's return shows the roster to be genuine
 * @param room the name under which the members keep the lobby; empty if they do not
 * @param removed the ids that may not come back
 * @param queue the ids of those who wait for a seat, the next one first
 */
public record Charter(
    String key,
    int revision,
    long sitting,
    String seal,
    String room,
    List<String> removed,
    List<String> queue)
    implements Message {
  static final int TYPE = 23;

  /** What a client knows before it has been let in. */
  public static final Charter NONE = founding("");

  public Charter {
    key = Wire.line(key, 2 * Protocol.SECRET_BYTES);
    seal = Wire.line(seal, 2 * Protocol.SECRET_BYTES);
    room = Wire.line(room, Protocol.MAX_NAME);
  }

  /** For a lobby that does not exist yet. */
  public static Charter founding(String hostKey) {
    return new Charter(hostKey, 0, 0, "", "", List.of(), List.of());
  }

  public Charter with(String otherKey, String otherSeal) {
    return new Charter(otherKey, revision, sitting, otherSeal, room, removed, queue);
  }

  /** The seal that a host's key puts on this charter and its roster. */
  public String sealOf(Roster roster, String hostKey) {
    ByteWriter content = new ByteWriter();
    roster.write(content);
    with("", "").write(content);
    return Protocol.digest("seal " + hostKey + " " + Sha256.of(content.toArray()).hex());
  }

  static Charter read(ByteReader in) throws BadInputException {
    return new Charter(
        in.text(), Wire.count(in), in.i64(), in.text(), in.text(), readIds(in), readIds(in));
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).text(key).varint(revision).i64(sitting).text(seal).text(room);
    writeIds(removed, out);
    writeIds(queue, out);
  }

  private static List<String> readIds(ByteReader in) throws BadInputException {
    List<String> ids = new ArrayList<>();
    for (int left = in.varint(Protocol.MAX_MEMBERS); left > 0; left--) {
      ids.add(Wire.secret(in));
    }
    return ids;
  }

  private static void writeIds(List<String> ids, ByteWriter out) {
    out.varint(ids.size());
    for (String id : ids) {
      out.text(id);
    }
  }
}
