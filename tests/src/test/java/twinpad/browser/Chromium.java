package twinpad.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import twinpad.tests.netplay.Certificates;
import twinpad.tests.netplay.Daemon;

/** The one browser of a test run: the one in CHROMIUM, one on the PATH, or Playwright's own. */
final class Chromium {
  /** A name for loopback that, unlike localhost, is not a secure context. */
  static final String LAN_HOST = "lan.test";

  /** The headless shell draws no window around each page, which saves a fifth of the time. */
  private static final List<String> NAMES =
      List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

  private static Browser browser;

  private Chromium() {}

  static synchronized Browser get() throws IOException, InterruptedException {
    if (browser == null) {
      BrowserType.LaunchOptions options =
          new BrowserType.LaunchOptions()
              .setArgs(
                  List.of(
                      "--disable-gpu",
                      "--disable-quic",
                      "--no-proxy-server",
                      "--ignore-certificate-errors-spki-list=" + Certificates.trustedKeyDigest(),
                      // WebRTC then knows only the address that the relay's STUN tells it:
                      // loopback.
                      "--force-webrtc-ip-handling-policy=default_public_interface_only",
                      // WebRTC looks the name up with a final dot.
                      "--host-resolver-rules=MAP %1$s 127.0.0.1, MAP %1$s. 127.0.0.1"
                          .formatted(LAN_HOST)));
      Optional<Path> installed = find("CHROMIUM", NAMES);
      if (installed.isPresent()) {
        options.setExecutablePath(installed.get());
      } else {
        download();
      }
      Playwright playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
      browser = playwright.chromium().launch(options);
    }
    return browser;
  }

  /** The program that the variable names, or else the first of these that is on the PATH. */
  static Optional<Path> find(String variable, List<String> names) {
    String chosen = System.getenv(variable);
    if (chosen != null) {
      return Optional.of(Path.of(chosen));
    }
    List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator, -1));
    return names.stream()
        .flatMap(name -> folders.stream().map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Left to itself, Playwright would download three browsers. */
  private static void download() throws IOException, InterruptedException {
    Process install =
        new ProcessBuilder(Daemon.java(CLI.class, "install", "--only-shell", "chromium"))
            .redirectErrorStream(true)
            .start();
    install.getInputStream().transferTo(System.err);
    if (install.waitFor() != 0) {
      throw new IOException(
          "There is no Chromium on the PATH, and Playwright could not download one."
              + " Install one, or set CHROMIUM to its path.");
    }
  }
}
