package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.forensics.TraceWriter;
import twinpad.nes.InputWord;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.state.Snapshot;

/**
 * One number for a whole match, which must be the JVM's in every browser and back end. A page of
 * the test's own plays the match and posts its hashes, so that Firefox needs no driver.
 */
class CombinedHashTest extends BrowserTest {
  private static final int FRAMES = 900;
  private static final String PAGE =
      """
      <script type="module">
        const play = async (site) => {
          const { createConsole } = await import(site + 'twinpad.js');
          const rom = await (await fetch(site + 'game/builtin.nes')).arrayBuffer();
          const nes = await createConsole(rom, { backend: location.hash.slice(1) });
          return %s.map((pads) => (nes.runFrame(pads & 255, pads >> 8), nes.hash())).join(' ');
        };
        fetch('/', { method: 'POST', body: await play('%s').catch(String) });
      </script>
      """;

  private final CompletableFuture<String> posted = new CompletableFuture<>();
  private final List<Integer> pads =
      IntStream.range(0, FRAMES)
          .mapToObj(frame -> frame == 30 ? 8 : (frame / 9 * 40_503) & 0xF3F3)
          .toList();
  private HttpServer server;

  @BeforeEach
  void serve() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  @AfterEach
  void stopServing() {
    server.stop(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void chromiumGivesTheCombinedHashOfTheJvm(String backend) throws Exception {
    visitor().page.navigate(url(server.getAddress().getPort()) + "#" + backend);
    assertThat(postedHash()).isEqualTo(jvmHash());
  }

  @Test
  @Tag("firefox")
  void webAssemblyInFirefoxGivesTheCombinedHashOfTheJvm(@TempDir Path profile) throws Exception {
    int port = server.getAddress().getPort();
    try (Firefox firefox = new Firefox(profile, port)) {
      firefox.visit(url(port) + "#wasm");
      assertThat(postedHash()).isEqualTo(jvmHash());
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      if (!exchange.getRequestURI().toString().equals("/")) {
        exchange.sendResponseHeaders(404, -1);
      } else if (exchange.getRequestMethod().equals("POST")) {
        posted.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        exchange.sendResponseHeaders(204, -1);
      } else {
        exchange.getResponseHeaders().set("Content-Type", "text/html");
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(PAGE.formatted(pads, url()).getBytes(UTF_8));
      }
    }
  }

  private long postedHash() throws Exception {
    List<String> hashes = List.of(posted.get(2, TimeUnit.MINUTES).split(" ", -1));
    assertThat(hashes).hasSize(FRAMES);
    return hashes.stream()
        .mapToLong(hash -> Long.parseUnsignedLong(hash, 16))
        .reduce(0, TraceWriter::combine);
  }

  private long jvmHash() throws Exception {
    Nes nes = NesGame.open("builtin.nes", builtInGame()).powerOn();
    long combined = 0;
    for (int held : pads) {
      nes.advance(InputWord.pads(held, held >> 8), false);
      combined = TraceWriter.combine(combined, Snapshot.of(nes).hash());
    }
    return combined;
  }
}
