package twinpad.netplay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Presence;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;

/** Words for what a session is doing. */
final class Views {
  private Views() {}

  static LobbyView of(Session session) {
    Roster roster = session.ticket.roster();
    Latency latency = session.link.latency;
    Stage stage = stage(session, roster);
    List<MemberView> members = new ArrayList<>();
    for (Roster.Entry member : roster == null ? List.<Roster.Entry>of() : roster.members()) {
      boolean you = member.id().equals(session.ticket.memberId);
      boolean host = roster != null && member.id().equals(roster.host());
      int ping = you ? latency.ping() : latency.pingOf(member.seat());
      members.add(
          new MemberView(
              member.id(), member.name(), member.seat(), host, you, member.presence(), ping));
    }
    Refusal ending = session.ending();
    return new LobbyView(
        stage,
        ending != null ? ending.text() : message(stage, session, roster),
        stage == Stage.SYNCING ? session.exchange.progress() : -1,
        ending == null ? null : ending.reason(),
        roster == null ? "" : roster.game().title(),
        roster == null ? 0 : roster.seats(),
        roster != null && roster.locked(),
        roster != null && roster.sendsGame(),
        latency.ping(),
        latency.delay(),
        members);
  }

  private static Stage stage(Session session, @Nullable Roster roster) {
    if (session.ending() != null) {
      return Stage.ENDED;
    }
    if (roster == null || !session.admitted()) {
      return session.established() ? Stage.RECONNECTING : Stage.CONNECTING;
    }
    if (session.search.game() == null) {
      return session.search.obstacle().isEmpty() ? Stage.SYNCING : Stage.NEEDS_GAME;
    }
    return switch (roster.phase()) {
      case OPEN -> Stage.OPEN;
      case SYNCING -> Stage.SYNCING;
      case WAITING -> session.exchange.progress() < 0 ? Stage.WAITING : Stage.SYNCING;
      case PAUSED -> Stage.PAUSED;
      case RUNNING -> session.sync.following() ? Stage.PLAYING : Stage.SYNCING;
    };
  }

  private static String message(Stage stage, Session session, @Nullable Roster roster) {
    return switch (stage) {
      case CONNECTING -> "Connecting…";
      case RECONNECTING -> "The connection was lost. Reconnecting…";
      case NEEDS_GAME -> session.search.obstacle();
      case OPEN ->
          session.ticket.seat() < 0
              ? "The shared game has not started. You will see it as soon as it does."
              : "Waiting for everyone to join…";
      case SYNCING ->
          session.search.game() == null ? "Getting the game…" : "Syncing session state…";
      case PAUSED -> "Paused.";
      case WAITING -> roster == null ? "" : waitingFor(roster);
      case PLAYING, ENDED -> "";
    };
  }

  private static String waitingFor(Roster roster) {
    List<String> names = new ArrayList<>();
    for (Roster.Entry member : roster.members()) {
      if (member.awaited()
          && member.presence() != Presence.ACTIVE
          && member.presence() != Presence.READY) {
        names.add(member.name());
      }
    }
    return names.isEmpty()
        ? "A seat is free. Invite someone, or play on."
        : "Waiting for " + String.join(" and ", names) + "…";
  }
}
