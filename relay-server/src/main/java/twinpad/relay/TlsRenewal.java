package twinpad.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.security.KeyStore;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the server's certificate as its files are. A renewal changes two files, one after the
 * other, so the former pair serves until the new one is whole. Open connections are not touched.
 */
final class TlsRenewal implements Runnable {
  static final int INTERVAL_SECONDS = 2;

  private static final Logger LOG = LoggerFactory.getLogger(TlsRenewal.class);

  final SslContextFactory.Server factory = new SslContextFactory.Server();

  private final Tls files;
  private String seen;
  private boolean pending;

  TlsRenewal(Tls files) {
    this.files = files;
    seen = content();
    factory.setKeyStore(files.load());
    factory.setKeyStorePassword(Tls.PASSWORD);
  }

  /** Loads files that have changed, and have then stayed the same for one interval. */
  @Override
  public void run() {
    String present = content();
    if (!present.equals(seen)) {
      seen = present;
      pending = true;
    } else if (pending) {
      pending = false;
      try {
        KeyStore renewed = files.load();
        factory.reload(same -> same.setKeyStore(renewed));
        LOG.info("The renewed certificate in {} is now in use.", files.certificates());
      } catch (Exception unusable) {
        LOG.warn("The former certificate stays in use: {}", unusable.getMessage());
      }
    }
  }

  private String content() {
    try {
      return Files.readString(files.certificates(), ISO_8859_1)
          + Files.readString(files.key(), ISO_8859_1);
    } catch (IOException unreadable) {
      return unreadable.toString();
    }
  }
}
