package twinpad.tests.netplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Twinpad;
import twinpad.relay.RelayServer;
import twinpad.relay.Tls;
import twinpad.relay.transport.Authorities;

/**
 * What an operator sets up around the relay: certificates, secrets, systemd, and a proxy on the way
 * out.
 */
class DeploymentTest {
  private static final Path DEPLOY = Path.of("../deploy").toAbsolutePath();

  @TempDir Path folder;

  private static boolean serves(RelayServer relay, Tls trusted) throws Exception {
    HttpRequest health =
        HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + relay.port() + "/healthz"))
            .build();
    try {
      return HttpClient.newBuilder()
          .sslContext(Authorities.trustOnly(trusted.certificates()))
          .build()
          .send(health, HttpResponse.BodyHandlers.ofString())
          .body()
          .equals("ok\n");
    } catch (SSLException untrusted) {
      return false;
    }
  }

  @Test
  void aKeyThatIsNotTheCertificatesIsRefusedAtTheStart() throws Exception {
    Tls tls = Certificates.trusted(folder);
    Daemon.run(
        folder,
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout rsa.key -out rsa.pem -subj /CN=test");
    Daemon.run(folder, "openssl genpkey -algorithm rsa -out other.key");

    for (List<Path> pair :
        List.of(
            List.of(tls.certificates(), Certificates.another(folder).key()),
            List.of(tls.certificates(), folder.resolve("rsa.key")),
            List.of(folder.resolve("rsa.pem"), folder.resolve("other.key")))) {
      new Cli("serve", "--tls-cert", pair.get(0), "--tls-key", pair.get(1))
          .assertFails(2, "is not the key of the first certificate");
    }
    new Cli("serve", "--tls-cert", tls.certificates(), "--tls-key", tls.certificates())
        .assertFails(2, "holds no unencrypted PKCS #8 key");
  }

  @Test
  void aRenewedCertificateIsTakenUpOnceItsKeyHasComeToo() throws Exception {
    Tls live = Certificates.trusted(folder);
    Tls former = Certificates.trusted(folder);
    Tls renewed = Certificates.another(folder);
    Files.copy(live.certificates(), former.certificates(), StandardCopyOption.REPLACE_EXISTING);
    try (RelayServer relay = RelayServer.start(new RelaySetup().tls(live).settings())) {
      Files.copy(renewed.certificates(), live.certificates(), StandardCopyOption.REPLACE_EXISTING);
      assertThat(serves(relay, former)).isTrue();
      assertThat(serves(relay, renewed)).isFalse();

      Files.copy(renewed.key(), live.key(), StandardCopyOption.REPLACE_EXISTING);
      Cli.await(() -> serves(relay, renewed));
    }
  }

  @Test
  void aSecretComesFromAFileAsAnEditorSavesIt() throws Exception {
    String key = "pa$$word ${user.home} é";
    Path file = Files.writeString(folder.resolve("key"), "\uFEFF" + key + "\r\n");
    try (Daemon relay = Daemon.relay(folder, Map.of("TWINPAD_KEY_FILE", file.toString()))) {
      new Cli("loadtest", relay.url(), "--lobbies", 1).assertFails(1, "needs the right key");
      new Cli("loadtest", relay.url(), "--lobbies", 1, "--seconds", 1, "--warm-up", 0, "--key", key)
          .assertSucceeds();
    }
    Files.writeString(file, "\n");
    assertThat(twinpad(Map.of("TWINPAD_KEY_FILE", file.toString()), "serve", "--port", 0))
        .startsWith("twinpad: TWINPAD_KEY_FILE: " + file + " must hold one line");
  }

  @Test
  void systemdAcceptsTheUnitAndLetsItBindPort443() throws Exception {
    Files.copy(DEPLOY.resolve("twinpad.service"), folder.resolve("twinpad.service"));
    Files.copy(
        DEPLOY.resolve("twinpad-tls.conf"),
        Files.createDirectory(folder.resolve("twinpad.service.d")).resolve("tls.conf"));

    assertThat(Daemon.run(folder, "systemd-analyze verify ./twinpad.service"))
        .doesNotContain("twinpad");
    assertThat(Daemon.run(folder, "systemd-analyze security --offline=true ./twinpad.service"))
        .contains("Service process receives ambient capabilities");
  }

  /** Only the proxy knows the relay's name. */
  @Test
  void hostGoesThroughTheProxyInTheEnvironment() throws Exception {
    int port = Daemon.freePort();
    try (RelayServer relay = RelayServer.start("127.0.0.1", 0)) {
      Path config =
          Files.writeString(
              folder.resolve("tinyproxy.conf"),
              "Listen 127.0.0.1\nPort " + port + "\nBasicAuth ann sesame\nTimeout 60\n");
      try (Daemon proxy =
          new Daemon(
              folder, port, Map.of(), List.of(Daemon.program("tinyproxy"), "-d", "-c", config))) {
        // It is loopback to the proxy, and no address at all to Java.
        String url = "http://0x7f000001:" + relay.port();
        Map<String, String> environment =
            Map.of("http_proxy", "http://ann:sesame@127.0.0.1:" + port, "no_proxy", "example.org");

        assertThat(
                twinpad(
                    environment,
                    "host",
                    Cli.GAME.toAbsolutePath(),
                    "--relay",
                    url,
                    "--players",
                    1,
                    "--frames",
                    10))
            .startsWith(url + "/#join=")
            .doesNotContain("twinpad: ");
        assertThat(proxy.output()).contains("CONNECT 0x7f000001:" + relay.port());
      }
    }
  }

  private static String twinpad(Map<String, String> environment, Object... arguments)
      throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(Daemon.java(Twinpad.class, arguments)).redirectErrorStream(true);
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
      return new String(process.getInputStream().readAllBytes(), UTF_8);
    } finally {
      process.destroyForcibly();
    }
  }
}
