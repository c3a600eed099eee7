package twinpad.tests.netplay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Base64;
import twinpad.bytes.Sha256;
import twinpad.relay.Tls;

/**
 * Certificates from OpenSSL. Those that {@link #trusted} makes share a key that the tests' browser
 * is told to trust.
 */
public final class Certificates {
  private static final KeyPair KEY = newKey();
  private static final String NAMES = "DNS:localhost,DNS:lan.test,IP:127.0.0.1";

  private Certificates() {}

  /** As Chromium's {@code --ignore-certificate-errors-spki-list} takes it. */
  public static String trustedKeyDigest() {
    return Base64.getEncoder().encodeToString(Sha256.of(KEY.getPublic().getEncoded()).toArray());
  }

  public static Tls trusted(Path folder) throws Exception {
    return make(folder, KEY, NAMES);
  }

  static Tls another(Path folder) throws Exception {
    return make(folder, newKey(), NAMES);
  }

  static Tls forAnotherName(Path folder) throws Exception {
    return make(folder, KEY, "DNS:example.org");
  }

  private static Tls make(Path parent, KeyPair pair, String names) throws Exception {
    Path folder = Files.createTempDirectory(parent, "tls");
    Tls tls = new Tls(folder.resolve("cert.pem"), folder.resolve("key.pem"));
    String encoded =
        Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(pair.getPrivate().getEncoded());
    Files.writeString(
        tls.key(), "-----BEGIN PRIVATE KEY-----\n" + encoded + "\n-----END PRIVATE KEY-----\n");
    Daemon.run(
        folder,
        "openssl req -x509 -key key.pem -out cert.pem -days 30 -subj /CN=test -addext subjectAltName="
            + names);
    return tls;
  }

  private static KeyPair newKey() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(256);
      return generator.generateKeyPair();
    } catch (GeneralSecurityException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
