package twinpad.cli.netplay;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.play.StartOptions;
import twinpad.machine.Machine;
import twinpad.netplay.InviteLink;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Protocol;

@Command(
    name = "host",
    description = "Open a lobby without a browser, and print its invite link.",
    sortOptions = false)
public final class HostCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private GameOptions game;

  @Option(
      names = "--relay",
      required = true,
      paramLabel = "URL",
      description = "The address of a Twinpad page.")
  private String relay;

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "Start when N are seated, from 1 to 4 (2).")
  private int players = 2;

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description = "The relay's key for opening lobbies, if it has one.")
  private String key = System.getenv().getOrDefault("TWINPAD_KEY", "");

  @Option(
      names = "--no-game-transfer",
      description = "Guests must bring their own copy of the game.")
  private boolean noGameTransfer;

  @Option(
      names = "--watch",
      description = "Take no seat, and keep the lobby open when the guests have left.")
  private boolean watching;

  @Mixin private StartOptions start;
  @Mixin private NetplayOptions options;

  @Override
  public Integer call() throws BadInputException, IOException, InterruptedException {
    if (players < 1 || players > Protocol.MAX_SEATS) {
      throw new BadInputException("--players must be from 1 to " + Protocol.MAX_SEATS + ".");
    }
    Machine machine = start.start(game);
    LobbyOptions lobby =
        new LobbyOptions(players, players, watching ? Protocol.NO_SEAT : 0, !noGameTransfer, key);
    return new NetplayRun(
            options, spec, relay, watching ? NetplayRun.Patience.STAYS : NetplayRun.Patience.NONE)
        .play(
            machine,
            surroundings -> NetplayClient.host(surroundings, machine.game(), lobby),
            secret -> spec.commandLine().getOut().println(InviteLink.of(relay, secret)));
  }
}
