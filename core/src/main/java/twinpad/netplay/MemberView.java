package twinpad.netplay;

import twinpad.protocol.Presence;

/** One member of the lobby. A spectator's seat is -1 and its ping 0. */
public record MemberView(
    String id, String name, int seat, boolean host, boolean you, Presence presence, int ping) {}
