package twinpad.web.sync;

import java.util.ArrayList;
import java.util.List;
import twinpad.protocol.sync.SyncAnswer.Heads;
import twinpad.protocol.sync.SyncAnswer.KnownDevice;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** Sync as the Saves panel shows it. */
final class SyncModel {
  private static final int MEBIBYTE = 1 << 20;

  private SyncModel() {}

  static Model of(SyncLoop loop, String pageUrl) {
    Heads library = loop.replica.relay.summary();
    boolean gone = loop.refusal() == Why.UNKNOWN;
    List<Model> devices = new ArrayList<>();
    for (KnownDevice device : gone ? List.<KnownDevice>of() : library.devices()) {
      boolean own = device.id().equals(loop.membership.device());
      devices.add(
          new Model()
              .put(Key.ID, device.id())
              .put(Key.NAME, device.name() + (own ? " (this device)" : ""))
              .put(Key.DATE, (double) device.seenAt())
              .put(Key.REMOVE_LABEL, own ? "" : "Remove " + device.name()));
    }
    return new Model()
        .put(Key.ON, true)
        .put(Key.ABSENT, gone)
        .put(Key.LINK, loop.membership.link(pageUrl))
        .put(Key.STATUS, loop.status())
        .put(Key.TROUBLE, loop.trouble())
        .put(Key.CAN_RETRY, !gone && (loop.refusal() != null || !loop.trouble().isEmpty()))
        .put(Key.DEVICES, devices)
        .put(Key.DETAIL, gone || library.quota() == 0 ? "" : room(library));
  }

  private static String room(Heads library) {
    long tenths = (library.used() * 10 + MEBIBYTE - 1) / MEBIBYTE;
    return tenths / 10
        + "."
        + tenths % 10
        + " of "
        + library.quota() / MEBIBYTE
        + " MiB used."
        + (library.takesGames()
            ? ""
            : " This relay takes no games' files, so open each game on each device.");
  }
}
