package twinpad.netplay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.InputPath;
import twinpad.protocol.Presence;
import twinpad.protocol.Roster;
import twinpad.protocol.Signal;

/** A client's links to the other players. They only make inputs arrive sooner. */
final class DirectPaths {
  /** Members on one device take turns to run. A frame of delay lets them never guess each other. */
  private static final int NEIGHBOUR_MILLIS = 67;

  private final Platform platform;
  private final RelayLink relay;
  private final GameSync sync;
  private final Ticket ticket;
  private final List<PeerLink> links = new ArrayList<>();

  /** The other players who are here, as of the last roster. */
  private final List<Roster.Entry> players = new ArrayList<>();

  /** The ids of the members on this device, who need no link. */
  private final List<String> neighbours = new ArrayList<>();

  private final RoundTrip toNeighbour = new RoundTrip();
  private boolean wanted;

  /** The relay has let this client in, and passes signals on. */
  private boolean possible;

  DirectPaths(Platform platform, RelayLink relay, GameSync sync, Ticket ticket) {
    this.platform = platform;
    this.relay = relay;
    this.sync = sync;
    this.ticket = ticket;
    toNeighbour.add(NEIGHBOUR_MILLIS);
  }

  void setWanted(boolean on) {
    wanted = on;
    update(possible);
  }

  void addNeighbour(String id) {
    if (!neighbours.contains(id)) {
      neighbours.add(id);
      update(possible);
    }
  }

  /** Keeps a link to each player who is in the roster now, and to nobody else. */
  void update(boolean relayed) {
    possible = relayed;
    List<PeerLink> before = new ArrayList<>(links);
    links.clear();
    listPlayers();
    for (Roster.Entry player : players) {
      if (wanted && possible && ticket.seat() >= 0 && !neighbours.contains(player.id())) {
        PeerLink link = find(before, player.id());
        if (link == null) {
          link =
              new PeerLink(
                  player.id(), ticket.memberId.compareTo(player.id()) > 0, platform, relay, sync);
        }
        link.seat = player.seat();
        links.add(link);
        before.remove(link);
      }
    }
    for (PeerLink link : before) {
      link.close();
    }
  }

  void tick() {
    for (int i = 0; i < links.size(); i++) {
      links.get(i).tick();
    }
  }

  /** Whether every other player has this one's inputs without the relay, which can then wait. */
  boolean allAcknowledge(SharedGame game) {
    boolean all = possible && !players.isEmpty();
    for (int i = 0; i < players.size(); i++) {
      String id = players.get(i).id();
      PeerLink link = find(links, id);
      all &= link == null ? neighbours.contains(id) : link.acknowledges(game);
    }
    return all;
  }

  void receive(Signal signal) {
    PeerLink link = find(links, signal.peer());
    if (link != null) {
      link.receive(signal);
    }
  }

  /** Null if that seat's inputs come only through the relay. */
  @Nullable RoundTrip roundTripTo(int seat) {
    for (int i = 0; i < players.size(); i++) {
      Roster.Entry player = players.get(i);
      if (player.seat() == seat && pathOf(player) != InputPath.RELAY) {
        PeerLink link = find(links, player.id());
        return link == null ? toNeighbour : link.roundTrip;
      }
    }
    return null;
  }

  InputPath worstPath() {

    InputPath worst = players.isEmpty() ? InputPath.RELAY : InputPath.DIRECT;
    for (int i = 0; i < players.size(); i++) {
      InputPath path = pathOf(players.get(i));
      worst = path.compareTo(worst) > 0 ? path : worst;
    }
    return worst;
  }

  /** To the farthest player and back; for a spectator or a lone player, to the relay. */
  int ping() {
    if (ticket.seat() < 0 || players.isEmpty()) {
      return relay.latency.ping();
    }
    int ping = 0;
    for (Roster.Entry player : players) {
      RoundTrip direct = roundTripTo(player.seat());
      int relayed = relay.latency.ping() + relay.latency.pingOf(player.seat());
      ping =
          Math.max(ping, direct == null ? relayed : direct == toNeighbour ? 0 : direct.typical());
    }
    return ping;
  }

  private InputPath pathOf(Roster.Entry player) {
    PeerLink link = find(links, player.id());
    if (link != null) {
      return link.path();
    }
    return neighbours.contains(player.id()) ? InputPath.DIRECT : InputPath.RELAY;
  }

  private void listPlayers() {
    players.clear();
    Roster roster = ticket.roster();
    for (Roster.Entry member : roster == null ? List.<Roster.Entry>of() : roster.members()) {
      if (member.seat() >= 0
          && member.presence() != Presence.AWAY
          && !member.id().equals(ticket.memberId)) {
        players.add(member);
      }
    }
  }

  private static @Nullable PeerLink find(List<PeerLink> links, String id) {
    for (int i = 0; i < links.size(); i++) {
      if (links.get(i).id.equals(id)) {
        return links.get(i);
      }
    }
    return null;
  }
}
