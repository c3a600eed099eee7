package twinpad.relay.lobby.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.security.MessageDigest;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import twinpad.protocol.Charter;
import twinpad.protocol.Hello;
import twinpad.protocol.Protocol;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.membership.Members;

/**
 * How far each client's memory of a lobby can be trusted. The relay stores nothing, so the proof
 * must come with the memory: a key from which the link follows, or a seal made with the host's key.
 */
final class Provenance {
  /** From the least to the most. */
  enum Trust {
    /** Anyone with the link could have made it up. */
    LINK,
    /** It comes from someone who has been let in before. */
    MEMBER,
    /** It comes from a host, or a relay wrote it while it knew the host's key. */
    HOST
  }

  /** The most that the protocol can carry. */
  private static final int MOST_REVISIONS = 2_000_000_000;

  private final String secret;
  private final long sitting;
  private String hostKey = "";
  private String membersKey = "";

  /** The hello whose memory the lobby is built on. */
  private Hello basis;

  private int revision;

  /** {@code sitting} is a number that no earlier opening of this lobby has had. */
  Provenance(Hello first, long sitting) {
    secret = first.secret();
    this.sitting = sitting;
    basis = first;
    learnKey(first);
  }

  static Charter charterOf(Hello hello) {
    return Objects.requireNonNullElse(hello.charter(), Charter.NONE);
  }

  void learnKey(Hello hello) {
    String key = charterOf(hello).key();
    Trust trust = trustOf(key);
    if (trust == Trust.HOST) {
      hostKey = key;
      membersKey = Protocol.membersKey(key);
    } else if (trust == Trust.MEMBER) {
      membersKey = key;
    }
  }

  Hello basis() {
    return basis;
  }

  void buildOn(Hello hello) {
    basis = hello;
    revision = Math.max(revision, charterOf(hello).revision());
  }

  /** Whether the hello remembers an earlier sitting, with more proof than the basis or later. */
  boolean beatsBasis(Hello hello) {
    if (hello.memory() == null
        || (hello.charter() != null && hello.charter().sitting() == sitting)) {
      return false;
    }
    return Comparator.<Hello, Trust>comparing(this::trustOf)
            .thenComparingInt(each -> requireNonNull(each.memory()).epoch())
            .thenComparingInt(each -> charterOf(each).revision())
            .compare(hello, basis)
        > 0;
  }

  Trust trustOf(Hello hello) {
    Charter charter = charterOf(hello);
    Roster memory = hello.memory();
    boolean sealed =
        memory != null
            && !hostKey.isEmpty()
            && MessageDigest.isEqual(
                charter.sealOf(memory, hostKey).getBytes(UTF_8), charter.seal().getBytes(UTF_8));
    return sealed ? Trust.HOST : trustOf(charter.key());
  }

  /** The charter of the lobby's next revision, without a key. */
  Charter issue(Roster roster, Members members) {
    revision = Math.min(revision + 1, MOST_REVISIONS);
    Charter charter =
        new Charter(
            "", revision, sitting, "", members.room, members.removed(), List.copyOf(members.queue));
    return charter.with("", hostKey.isEmpty() ? "" : charter.sealOf(roster, hostKey));
  }

  String keyFor(boolean host) {
    return host && !hostKey.isEmpty() ? hostKey : membersKey;
  }

  private Trust trustOf(String key) {
    if (Protocol.secretOf(Protocol.membersKey(key)).equals(secret)) {
      return Trust.HOST;
    }
    return Protocol.secretOf(key).equals(secret) ? Trust.MEMBER : Trust.LINK;
  }
}
