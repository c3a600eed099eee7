package twinpad.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A headless Firefox with no driver: the page that it opens must act for itself. */
final class Firefox implements AutoCloseable {
  /** Whatever else Firefox asks for on its own goes to the test's server, and no further. */
  private static final String PREFERENCES =
      """
      user_pref("network.proxy.type", 1);
      user_pref("network.proxy.http", "127.0.0.1");
      user_pref("network.proxy.http_port", %1$d);
      user_pref("network.proxy.ssl", "127.0.0.1");
      user_pref("network.proxy.ssl_port", %1$d);
      user_pref("network.proxy.failover_direct", false);
      user_pref("network.proxy.allow_bypass", false);
      user_pref("network.dns.disabled", true);
      user_pref("network.trr.mode", 5);
      user_pref("media.peerconnection.ice.loopback", true);
      user_pref("media.peerconnection.ice.force_interface", "lo");
      user_pref("media.peerconnection.ice.obfuscate_host_addresses", false);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      """;

  private final Path profile;
  private final List<ProcessHandle> started = new ArrayList<>();

  Firefox(Path profile, int testsOwnPort) throws IOException {
    this.profile = prepare(profile, testsOwnPort);
  }

  static String program() {
    return Chromium.find("FIREFOX", List.of("firefox-esr", "firefox"))
        .orElseThrow(() -> new AssertionError("Install Firefox, or set FIREFOX to its path."))
        .toString();
  }

  /** Makes a folder a profile that keeps to this machine. */
  static Path prepare(Path profile, int testsOwnPort) throws IOException {
    Files.writeString(profile.resolve("user.js"), PREFERENCES.formatted(testsOwnPort));
    return profile;
  }

  void visit(String url) throws IOException {
    started.add(
        new ProcessBuilder(
                program(), "--headless", "--no-remote", "--profile", profile.toString(), url)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .toHandle());
  }

  @Override
  public void close() {
    for (ProcessHandle browser : started) {
      List<ProcessHandle> all = Stream.concat(Stream.of(browser), browser.descendants()).toList();
      all.forEach(ProcessHandle::destroyForcibly);
      browser.onExit().join();
    }
  }
}
