package twinpad.cli.serve;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.SyncSettings;
import twinpad.relay.Tls;
import twinpad.relay.Turn;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

@Command(
    name = "serve",
    description = "Serve the page and the relay.",
    footer =
        "%nEach option can also be a variable: TWINPAD_BASE_PATH for --base-path. With _FILE, as in TWINPAD_KEY_FILE, the variable names a file that holds the value.",
    sortOptions = false,
    defaultValueProvider = Variables.class)
public final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Listen here: 0.0.0.0 lets the network in. Default: 127.0.0.1.")
  private String host = "127.0.0.1";

  @Option(names = "--port", paramLabel = "PORT", description = "0 takes a free one. Default: 8080.")
  private int port = 8080;

  @Option(
      names = "--base-path",
      paramLabel = "/PATH",
      description = "The sub-path under which a proxy shows the page.")
  private String basePath = "";

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "The page's address in invite links.")
  private @Nullable URI publicUrl;

  @Option(
      names = "--trusted-proxy",
      paramLabel = "ADDRESS",
      split = ",",
      description = "Believe X-Forwarded-For from this address or CIDR range.")
  private List<String> trustedProxies = new ArrayList<>();

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Let a player that is embedded in this site invite through this relay.")
  private List<String> allowedOrigins = new ArrayList<>();

  @Option(
      names = "--metrics-from",
      paramLabel = "ADDRESS",
      split = ",",
      description = "Show the metrics only to this address or CIDR range.")
  private List<String> metricsReaders = new ArrayList<>();

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "Serve HTTPS with this PEM certificate chain.")
  private @Nullable Path certificates;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PEM private key.")
  private @Nullable Path privateKey;

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description = "Only those who know this may open lobbies and make libraries.")
  private String key = "";

  @Option(
      names = "--no-game-transfer",
      description = "Never pass a game from one player to another, or sync its file.")
  private boolean noGameTransfer;

  @Option(
      names = "--games",
      paramLabel = "FOLDER",
      description = "Show these .nes and .zip files in every visitor's library.")
  private @Nullable Path games;

  @Option(
      names = "--watch",
      paramLabel = "ROM",
      description =
          "Open this game for every visitor, and reload it in open pages when it is rebuilt.")
  private @Nullable Path watch;

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "Keep users' libraries here, for sync; or at a jdbc:postgresql:// address.")
  private @Nullable String data;

  @Option(names = "--no-game-sync", description = "Sync saves, but not games' files.")
  private boolean noGameSync;

  @Option(
      names = "--cluster",
      paramLabel = "redis://H:P",
      description = "Share lobbies with the other relays that use this Redis or Valkey.")
  private @Nullable String cluster;

  @Option(
      names = "--stun-host",
      paramLabel = "ADDRESS",
      description = "Answer STUN here, on UDP at the relay's port. Default: as --host.")
  private @Nullable String stunHost;

  @Option(
      names = "--turn-url",
      paramLabel = "turn:H:P",
      split = ",",
      description = "A coturn server, for players who cannot reach each other.")
  private List<String> turnUrls = new ArrayList<>();

  @Option(names = "--turn-secret", paramLabel = "SECRET", description = "Its static-auth-secret.")
  private String turnSecret = "";

  @Option(
      names = "--limit",
      paramLabel = "NAME=N",
      split = ",",
      completionCandidates = LimitNames.class,
      description = "Change a limit. The defaults are ${COMPLETION-CANDIDATES}.")
  private Map<String, Integer> limits = new LinkedHashMap<>();

  @Override
  public Integer call() throws BadInputException, IOException, InterruptedException {
    try {
      Settings settings = settings();
      RelayServer server =
          watch == null ? RelayServer.start(settings) : RelayServer.watching(settings, watch);
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      Greeting.lines(settings, server.port()).forEach(spec.commandLine().getOut()::println);
      if (watch != null) {
        spec.commandLine()
            .getOut()
            .println(
                "Open pages follow each build of " + watch + ". The debugger is at workshop.html.");
      }
    } catch (IllegalArgumentException unusable) {
      throw new BadInputException(String.valueOf(unusable.getMessage()));
    }
    new CountDownLatch(1).await();
    return 0;
  }

  private Settings settings() throws BadInputException {
    if ((certificates == null) != (privateKey == null)) {
      throw new BadInputException("--tls-cert and --tls-key go together.");
    }
    if (cluster != null && data != null && !data.startsWith("jdbc:")) {
      throw new BadInputException(
          "The nodes of a cluster must share their data: give --data a jdbc:postgresql:// address.");
    }
    Tls tls = certificates == null || privateKey == null ? null : new Tls(certificates, privateKey);
    Policy policy = new Policy(key, !noGameTransfer, Map.of());
    for (Map.Entry<String, Integer> limit : limits.entrySet()) {
      policy = policy.with(Limit.named(limit.getKey()), limit.getValue());
    }
    return new Settings(
        host,
        port,
        basePath,
        publicUrl,
        trustedProxies,
        tls,
        games,
        clusterAddress(),
        allowedOrigins,
        policy,
        stunHost,
        turnUrls.isEmpty() && turnSecret.isEmpty() ? null : new Turn(turnUrls, turnSecret),
        data == null ? null : new SyncSettings(data, !noGameSync && !noGameTransfer),
        metricsReaders);
  }

  /** The parser's own message would repeat the password. */
  private @Nullable URI clusterAddress() throws BadInputException {
    try {
      return cluster == null ? null : new URI(cluster);
    } catch (URISyntaxException malformed) {
      throw new BadInputException(
          "The cluster's address is malformed: "
              + malformed.getReason()
              + ". Write a password's special characters as %XX.");
    }
  }

  static final class LimitNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Limit.values())
          .map(limit -> limit.label() + "=" + limit.standard())
          .iterator();
    }
  }
}
