package twinpad.web.inspector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.forensics.Evidence;
import twinpad.machine.Machine;
import twinpad.state.NamedState;
import twinpad.web.output.Screen;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** Two peers at one moment: their pictures and their states. */
final class Detail {
  final DrillDown drillDown = new DrillDown();
  int left;
  int right = 1;

  Model model(Evidence evidence, List<String> peers, boolean hasGame) throws BadInputException {
    int one = Math.min(left, peers.size() - 1);
    int other = Math.min(right, peers.size() - 1);
    Model model = new Model().put(Key.SHOWN, true).put(Key.PEERS, Overview.texts(peers));
    NamedState leftState = evidence.stateOf(one);
    NamedState rightState = evidence.stateOf(other);
    // Pictures of two different frames would show differences that are none.
    boolean next =
        (leftState != null && !evidence.isReplayed(one))
            || (rightState != null && !evidence.isReplayed(other));
    model.put(Key.LEFT_NAME, peers.get(one)).put(Key.LEFT, String.valueOf(one));
    model.put(Key.RIGHT_NAME, peers.get(other)).put(Key.RIGHT, String.valueOf(other));
    side(model, Key.LEFT_CAPTION, Key.LEFT_PICTURE, evidence, one, next);
    side(model, Key.RIGHT_CAPTION, Key.RIGHT_PICTURE, evidence, other, next);
    if (leftState != null && rightState != null) {
      drillDown.fill(model, leftState, rightState);
    } else if (hasGame) {
      model.put(Key.HINT, "No keyframe or replay gives both states here. Try a marked frame.");
    } else {
      model.put(Key.HINT, "States are kept only at the marked frames. Open the game to see any.");
    }
    return model;
  }

  private static void side(
      Model model, Key caption, Key picture, Evidence evidence, int peer, boolean next)
      throws BadInputException {
    Machine drawn = next ? evidence.nextFrameOf(peer) : evidence.replayOf(peer);
    model.put(caption, caption(evidence, peer, drawn));
    if (drawn != null) {
      model.put(picture, Screen.shrink(drawn, 1));
    }
  }

  private static String caption(Evidence evidence, int peer, @Nullable Machine drawn) {
    if (!evidence.row().hashes().containsKey(peer)) {
      return "No hash of this frame.";
    }
    if (evidence.stateOf(peer) == null) {
      return "Only the hash is known.";
    }
    String unreplayed = evidence.isWorkedOut(peer) ? "Worked out from the hash." : "A kept state.";
    String origin = evidence.isReplayed(peer) ? "Replayed from a keyframe." : unreplayed;
    if (drawn == null) {
      return origin + " Its picture needs the game.";
    }
    boolean next = drawn.frame() != evidence.row().moment().frame();
    return next ? origin + " The picture is of the next frame." : origin;
  }
}
