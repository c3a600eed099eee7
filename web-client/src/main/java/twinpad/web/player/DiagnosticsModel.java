package twinpad.web.player;

import java.util.Map;
import twinpad.machine.Game;
import twinpad.netplay.NetplayClient;
import twinpad.state.Snapshot;
import twinpad.web.view.Model;

/** What "Copy diagnostics" copies. It holds no name and no lobby's secret. */
final class DiagnosticsModel {
  private DiagnosticsModel() {}

  static Model of(Services services, Session session) {
    Lobby shared = session.shared();
    NetplayClient client = shared == null ? null : shared.client();
    int soloFrame = session.solo().timeline.frame();
    Map<Integer, Long> recent =
        client == null ? session.solo().recentHashes() : client.recentHashes();
    Model hashes = new Model();
    recent.forEach((frame, hash) -> hashes.put(frame.toString(), Snapshot.format(hash)));
    Game game = session.game();
    return new Model()
        .put("backend", services.browser.site().backend())
        .put("game", game == null ? "" : game.id().digest().hex())
        .put("stage", shared == null ? "SOLO" : shared.view().stage().name())
        .put("frame", client == null ? soloFrame : client.frame())
        .put("confirmedFrame", client == null ? soloFrame : client.confirmedFrame())
        .put("seat", client == null ? 0 : client.seat())
        .put("rollbacks", client == null ? 0 : client.rollbacks())
        .put("desyncs", client == null ? 0 : client.desyncs())
        .put("stalledFrames", client == null ? 0 : client.stalledFrames())
        .put("sound", services.sound.diagnostics())
        .put("hashes", hashes);
  }
}
