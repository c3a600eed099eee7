package twinpad.netplay;

import twinpad.bytes.Bytes;
import twinpad.machine.GameOpener;
import twinpad.protocol.Protocol;

/** All that a {@link NetplayClient} needs from outside. */
public record Surroundings(Platform platform, Player player, GameOpener opener, String nickname) {
  String newSecret() {
    return Bytes.copyOf(platform.randomBytes(Protocol.SECRET_BYTES)).hex();
  }
}
