package twinpad.tests.netplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.protocol.sync.ItemHead.NO_STAMP;
import static twinpad.tests.netplay.SyncDevice.blob;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.protocol.sync.SyncAnswer.Done;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest.Create;
import twinpad.protocol.sync.SyncRequest.Destroy;
import twinpad.protocol.sync.SyncRequest.PutBlobs;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.SyncSettings;
import twinpad.relay.library.LibraryDatabase;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/** Sync as the relay's operator meets it. */
class SyncServerTest {
  @TempDir Path folder;

  @Test
  void withoutDataNothingIsOffered() throws Exception {
    try (RelayServer relay = RelayServer.start("127.0.0.1", 0)) {
      assertThat(Web.get(url(relay) + "/config.json").body()).contains("\"syncs\":false");
      assertThat(new String(SyncDevice.http(url(relay)).exchange(new byte[1]), UTF_8))
          .contains("not found");
    }
  }

  @Test
  void savesOutliveTheRelayAndTheSecretIsNeverStored() throws Exception {
    try (RelayServer relay = start(Map.of())) {
      device(relay, "my secret").created().save(1, NO_STAMP, blob(1, 100_000));
      assertThat(Web.get(url(relay) + "/config.json").body()).contains("\"syncs\":true");
      assertThat(Web.metric(relay.port(), "twinpad_stored_bytes")).isBetween(100_000.0, 120_000.0);
    }
    assertThat(Files.readString(folder.resolve(LibraryDatabase.FILE), StandardCharsets.ISO_8859_1))
        .doesNotContain("my secret", SyncCall.of("my secret", "", new Destroy()).token());
    try (RelayServer relay = start(Map.of())) {
      SyncDevice device = device(relay, "my secret");
      assertThat(device.contentOf(device.list().heads().get(0))).containsExactly(blob(1, 100_000));
    }
  }

  @Test
  void whatIsMalformedTooLargeOrFromAnotherSiteIsRefused() throws Exception {
    try (RelayServer relay = start(Map.of())) {
      SyncDevice device = device(relay, "secret").created();
      byte[] call = SyncCall.of("secret", device.id(), new PutBlobs(List.of(blob(1, 9)))).encode();
      SyncDevice.Link packed = SyncDevice.http(url(relay), "Content-Encoding", "gzip");

      assertThat(SyncAnswer.decode(packed.exchange(gzip(call)))).isEqualTo(new Done());
      for (int length = 0; length < call.length; length += 7) {
        assertThat(refusal(device.link(), Arrays.copyOf(call, length))).contains("cannot read");
      }
      assertThat(refusal(packed, gzip(new byte[20 << 20]))).contains("at most 512 KiB");
      assertThat(refusal(SyncDevice.http(url(relay), "Origin", "https://example.org"), call))
          .contains("does not know this page");
      assertThat(Web.metric(relay.port(), "twinpad_sync_refusals_total")).isEqualTo(12);
    }
  }

  @Test
  void anAddressCanMakeOnlySoManyLibrariesAndStillUsesThoseItHas() throws Exception {
    try (RelayServer relay = start(Map.of(Limit.LIBRARIES_PER_ADDRESS, 2))) {
      device(relay, "first").created();
      device(relay, "second").created();

      assertThat(device(relay, "third").refusalOf(new Create(""))).isEqualTo(Why.BUSY);
      assertThat(device(relay, "first").list().heads()).isEmpty();
    }
  }

  @Test
  void dataThatCannotBeUsedIsNamedInOneLineWithoutItsPassword() throws Exception {
    Path file = Files.writeString(folder.resolve(LibraryDatabase.FILE), "Not a database at all.");
    Cli unreachable =
        serve("jdbc:postgresql://127.0.0.1:" + Daemon.freePort() + "/db?password=hush");

    unreachable.assertFails(1, "cannot keep libraries in PostgreSQL");
    assertThat(unreachable.errors()).doesNotContain("hush");
    serve(file).assertFails(1, "it is a file, not a folder");
    serve(folder).assertFails(1, "not a database");
    serve("postgres://127.0.0.1/db").assertFails(2, "looks like jdbc:postgresql://");
    new Cli("serve", "--data", folder, "--cluster", "redis://127.0.0.1:" + Daemon.freePort())
        .assertFails(2, "must share their data");
  }

  private static Cli serve(Object data) {
    return new Cli("serve", "--port", 0, "--data", data);
  }

  private RelayServer start(Map<Limit, Integer> limits) throws IOException {
    return RelayServer.start(
        Settings.plain("127.0.0.1", 0, new Policy("", true, limits))
            .with(new SyncSettings(folder.toString(), true)));
  }

  private static String url(RelayServer relay) {
    return "http://127.0.0.1:" + relay.port();
  }

  private static SyncDevice device(RelayServer relay, String secret) {
    return new SyncDevice(SyncDevice.http(url(relay)), secret, 1);
  }

  private static String refusal(SyncDevice.Link link, byte[] call) throws Exception {
    return ((Refused) SyncAnswer.decode(link.exchange(call))).text();
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(content);
    }
    return packed.toByteArray();
  }
}
