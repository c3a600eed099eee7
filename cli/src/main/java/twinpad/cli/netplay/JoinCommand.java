package twinpad.cli.netplay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.nes.BiosOption;
import twinpad.netplay.InviteLink;
import twinpad.netplay.NetplayClient;

@Command(
    name = "join",
    description = "Take a seat in a lobby without a browser.",
    sortOptions = false)
public final class JoinCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "LINK", description = "The invite link.")
  private String link;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ROM",
      description = "Your copy of the game. Without it, the host's is sent.")
  private @Nullable Path rom;

  @Option(names = "--watch", description = "Be a spectator.")
  private boolean watching;

  @Option(names = "--wait", description = "If nobody has opened the lobby yet, wait for it.")
  private boolean waits;

  @Mixin private BiosOption bios;
  @Mixin private NetplayOptions options;

  @Override
  public Integer call() throws BadInputException, IOException, InterruptedException {
    String secret = InviteLink.secretOf(link);
    return new NetplayRun(
            options,
            spec,
            link.strip(),
            waits ? NetplayRun.Patience.WAITS : NetplayRun.Patience.NONE)
        .play(
            rom == null ? null : bios.open(rom).powerOn(),
            surroundings -> NetplayClient.join(surroundings, secret, watching),
            joined -> {});
  }
}
