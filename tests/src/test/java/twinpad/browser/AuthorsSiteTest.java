package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Twinpad;
import twinpad.tests.netplay.RelaySetup;
import twinpad.web.ProbeRom;

/** The element and the exported site, on a server that is not the relay. */
@Needs(SERVICE_WORKER)
class AuthorsSiteTest extends BrowserTest {
  @TempDir private Path root;
  private FileServer site;

  @BeforeEach
  void serve() throws IOException {
    Files.write(root.resolve("My probe.nes"), ProbeRom.bytes());
    site = new FileServer(root);
  }

  @AfterEach
  void stopServing() {
    site.close();
  }

  private void allowTheSite() throws IOException {
    List<String> allowed = List.of(site.url());
    restartRelay(new RelaySetup().allowedOrigins(allowed).settings());
  }

  private void writePage(String game) throws IOException {
    Files.writeString(
        root.resolve("play.html"),
        """
        <script type="module" src="%1$stwinpad.js"></script>
        <twinpad-player src="%2$s" relay="%1$s"></twinpad-player>"""
            .formatted(url(), game));
  }

  private int export(String folder, String... options) {
    List<String> line = new ArrayList<>(List.of("export", root.resolve(folder).toString()));
    line.add(root.resolve("My probe.nes").toString());
    line.addAll(List.of(options));
    return Twinpad.commandLine().execute(line.toArray(String[]::new));
  }

  private static FrameLocator player(Tab tab, String address) {
    tab.page.navigate(address);
    return tab.page.frameLocator("twinpad-player iframe");
  }

  private static void awaitCount(Tab tab, FrameLocator player, int count) {
    Locator screen = player.locator("#screen");
    tab.poll(() -> ProbeRom.countShownBy(Tab.centreOf(screen)), shown -> shown == count);
  }

  @Test
  void theElementInvitesAFriendToTheAuthorsOwnPage() throws Exception {
    allowTheSite();
    writePage("My probe.nes");
    Tab host = visitor();
    FrameLocator hosts = player(host, site.url() + "play.html");
    awaitCount(host, hosts, 0);
    hosts.getByText("Invite a friend").click();
    String link = host.poll(hosts.getByLabel("Invite link")::inputValue, text -> !text.isEmpty());
    assertThat(link).startsWith(site.url() + "play.html#join=");

    Tab guest = visitor();
    FrameLocator guests = player(guest, link);
    guests.getByText("Join", new FrameLocator.GetByTextOptions().setExact(true)).click();
    guests.getByText("Ping").waitFor();
    guest.page.reload();
    guests.getByText("Ping").waitFor();
    guests.locator("#screen").click();
    guest.page.keyboard().press("x");

    awaitCount(host, hosts, 1);
  }

  @Test
  @Tag("firefox")
  void aGuestInFirefoxJoinsAndPlaysOnTheDirectPath(@TempDir Path profile) throws Exception {
    allowTheSite();
    writePage("My probe.nes");
    Files.writeString(
        root.resolve("play.html"),
        """
        <script>
          const hand = setInterval(() => {
            const page = document.querySelector('twinpad-player').shadowRoot?.firstChild?.contentDocument;
            page?.querySelector('.curtain:not([hidden]) [data-send="together.join"]')?.click();
            if (!page?.querySelector('[data-text=link]')?.textContent) return;
            page.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyX', bubbles: true }));
            clearInterval(hand);
          }, 100);
        </script>""",
        StandardOpenOption.APPEND);
    Tab host = visitor().visit(url()).openProbe(0);

    try (Firefox firefox = new Firefox(profile, URI.create(site.url()).getPort())) {
      firefox.visit(host.invite().replace(url(), site.url() + "play.html"));
      host.awaitCount(1);
      host.awaitPath("direct");
      assertThat(host.awaitSharedFrames(120).desyncs()).isZero();
    }
  }

  @Test
  void whereTheRelayDoesNotAllowTheSiteTheElementPlaysAlone() throws Exception {
    writePage("My probe.nes");
    Tab tab = visitor();
    FrameLocator player = player(tab, site.url() + "play.html");

    awaitCount(tab, player, 0);
    assertThat(player.getByText("Invite a friend").isVisible()).isFalse();
  }

  @Test
  void theElementSaysWhenItsGameIsMissing() throws Exception {
    writePage("gone.nes");
    FrameLocator player = player(visitor(), site.url() + "play.html");

    assertThat(player.getByText("could not be fetched").innerText()).contains("gone.nes");
  }

  @Test
  void theElementSaysWhenItsSourceIsNoGame() throws Exception {
    writePage("play.html");
    FrameLocator player = player(visitor(), site.url() + "play.html");
    assertThat(player.getByText("cannot be played").innerText())
        .contains("play.html", "Check the element's src")
        .doesNotContain("Reload");
  }

  @Test
  void underTheManualsPolicyTheElementPlaysAGameOfTheRelaysAndInvites() throws Exception {
    restartRelay(new RelaySetup().games(root).allowedOrigins(List.of(site.url())).settings());
    String policy =
        Files.readString(Path.of("../docs/embedding.md"))
            .replaceFirst("(?s).*Content-Security-Policy:(.*?)```.*", "$1")
            .replace("https://play.example.org", "http://127.0.0.1:" + relay.port())
            .replace("wss://play.example.org", "ws://127.0.0.1:" + relay.port());
    writePage(url() + "games/My%20probe.nes");
    Path page = root.resolve("play.html");
    Files.writeString(
        page,
        "<meta http-equiv=Content-Security-Policy content=\""
            + policy
            + "\">"
            + Files.readString(page));
    Tab tab = visitor();
    List<String> messages = new ArrayList<>();
    tab.page.onConsoleMessage(message -> messages.add(message.text()));

    FrameLocator player = player(tab, site.url() + "play.html");
    awaitCount(tab, player, 0);
    player.getByText("Invite a friend").click();
    tab.poll(player.getByLabel("Invite link")::inputValue, text -> !text.isEmpty());

    assertThat(messages).noneMatch(text -> text.contains("Content Security Policy"));
  }

  @Test
  void aGuestWhoReloadsAnExportWhileItsRelayRestartsComesBack() throws Exception {
    allowTheSite();
    int port = relay.port();
    export("nes", "--relay", url());
    Tab host = visitor().visit(site.url() + "nes/");
    Tab guest = visitor().join(host.invite());
    guest.awaitSharedFrames(90);

    relay.close();
    guest.page.reload();
    guest.awaitText("Reconnecting");
    restartRelay(new RelaySetup().port(port).allowedOrigins(List.of(site.url())).settings());

    assertInSync(host, guest);
  }

  @Test
  void aSecondExportTakesAwayTheGamesThatItDropsAndNoOtherFile() throws IOException {
    export("nes");
    Path own = Files.writeString(root.resolve("nes/games/own.nes"), "not from an export");

    assertThat(Twinpad.commandLine().execute("export", root.resolve("nes").toString())).isZero();

    assertThat(root.resolve("nes/games/My probe.nes")).doesNotExist();
    assertThat(own).exists();
  }

  @Test
  void theExportedSitePlaysItsGameUnderASubPath() {
    assertThat(export("games/nes")).isZero();
    Tab tab = visitor().visit(site.url() + "games/nes/");

    tab.awaitCount(0);
    tab.countTo(1);
    assertThat(tab.diagnostics().backend()).isEqualTo("wasm");
    assertThat(tab.button("Invite a friend").isVisible()).isFalse();
  }

  @Test
  void anExportThatNamesARelayHasInvites() throws Exception {
    allowTheSite();
    assertThat(export("nes", "--relay", url())).isZero();
    Tab host = visitor().visit(site.url() + "nes/");

    assertInSync(host, visitor().join(host.invite()));
  }

  @Test
  void anExportReplacesAnEarlierOneButNobodyElsesFiles() {
    assertThat(export("nes")).isZero();
    assertThat(export("nes")).isZero();
    assertThat(export("")).isEqualTo(2);
    assertThat(root.resolve("index.html")).doesNotExist();
  }

  @Test
  void aNewReleaseReachesNewTabsAndLeavesAnOpenTabItsFiles() throws Exception {
    allowTheSite();
    export("nes", "--relay", url());
    Tab open = visitor().visit(site.url() + "nes/");
    open.poll(
        () -> open.page.evaluate("!!navigator.serviceWorker.controller"), Boolean.TRUE::equals);

    Path assets = root.resolve("nes/assets");
    String old = assets.toFile().list()[0];
    Files.move(assets.resolve(old), assets.resolve("next"));
    for (String entry : List.of("index.html", "service-worker.js", "files.txt")) {
      Path file = root.resolve("nes").resolve(entry);
      Files.writeString(file, Files.readString(file).replace(old, "next"));
    }
    Tab fresh = open.sibling().visit(site.url() + "nes/");
    assertThat(fresh.page.workers().get(0).url()).contains("/assets/next/");
    String update =
        "navigator.serviceWorker.ready.then((all) => all.update()).then((all) => !!all.waiting)";
    fresh.poll(() -> fresh.page.evaluate(update), Boolean.TRUE::equals);

    assertThat(
            open.page.evaluate(
                "async (url) => (await fetch(url)).ok", open.page.workers().get(0).url()))
        .isEqualTo(true);
    open.invite();
    open.click("QR code").awaitText("Scan to join");
  }
}
