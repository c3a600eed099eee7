package twinpad.netplay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Refusal;

/**
 * The shared game as data for a screen.
 *
 * @param message one sentence on what is going on; empty during play
 * @param progress of a download, from 0 to 1; -1 when there is none
 * @param refusal why the stage is {@link Stage#ENDED}
 * @param ping the round trip to the relay, in milliseconds
 * @param delay frames from a press to its effect
 */
public record LobbyView(
    Stage stage,
    String message,
    double progress,
    Refusal.@Nullable Reason refusal,
    String title,
    int seats,
    boolean locked,
    boolean sendsGame,
    int ping,
    int delay,
    List<MemberView> members) {}
