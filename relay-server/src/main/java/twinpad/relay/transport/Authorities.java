package twinpad.relay.transport;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Trust in a private certificate authority, in place of those that Java knows. */
public final class Authorities {
  private Authorities() {}

  /**
   * A context that trusts the certificates in this file, and no others.
   *
   * @throws IllegalArgumentException if the file holds no certificates in PEM
   */
  public static SSLContext trustOnly(Path pem) {
    try (InputStream in = Files.newInputStream(pem)) {
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry("authority " + store.size(), each);
      }
      if (store.size() == 0) {
        throw new IllegalArgumentException(pem + " holds no certificate.");
      }
      TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (IOException | GeneralSecurityException error) {
      throw new IllegalArgumentException(
          "cannot read certificates from " + pem + ": " + error, error);
    }
  }
}
