package twinpad.tests.netplay;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import twinpad.relay.Settings;
import twinpad.relay.Tls;
import twinpad.relay.Turn;
import twinpad.relay.lobby.Policy;

/** The settings of a relay on loopback, of which a test names only those that it is about. */
public final class RelaySetup {
  private int port;
  private String basePath = "";
  private URI publicUrl;
  private List<String> trustedProxies = List.of();
  private Tls tls;
  private Path games;
  private URI cluster;
  private List<String> allowedOrigins = List.of();
  private Policy policy = Policy.STANDARD;
  private String stunHost;
  private Turn turn;
  private List<String> metricsReaders = List.of();

  public RelaySetup port(int value) {
    port = value;
    return this;
  }

  public RelaySetup basePath(String value) {
    basePath = value;
    return this;
  }

  public RelaySetup publicUrl(URI value) {
    publicUrl = value;
    return this;
  }

  public RelaySetup trustedProxies(List<String> value) {
    trustedProxies = value;
    return this;
  }

  public RelaySetup tls(Tls value) {
    tls = value;
    return this;
  }

  public RelaySetup games(Path value) {
    games = value;
    return this;
  }

  public RelaySetup cluster(URI value) {
    cluster = value;
    return this;
  }

  public RelaySetup allowedOrigins(List<String> value) {
    allowedOrigins = value;
    return this;
  }

  public RelaySetup policy(Policy value) {
    policy = value;
    return this;
  }

  public RelaySetup stunHost(String value) {
    stunHost = value;
    return this;
  }

  public RelaySetup turn(Turn value) {
    turn = value;
    return this;
  }

  public RelaySetup metricsReaders(List<String> value) {
    metricsReaders = value;
    return this;
  }

  public Settings settings() {
    return new Settings(
        "127.0.0.1",
        port,
        basePath,
        publicUrl,
        trustedProxies,
        tls,
        games,
        cluster,
        allowedOrigins,
        policy,
        stunHost,
        turn,
        null,
        metricsReaders);
  }
}
