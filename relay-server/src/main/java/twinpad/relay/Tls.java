package twinpad.relay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.interfaces.RSAKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A certificate chain and its private key, as PEM files. */
public record Tls(Path certificates, Path key) {
  private static final Pattern PKCS8 =
      Pattern.compile("-----BEGIN PRIVATE KEY-----([^-]+)-----END PRIVATE KEY-----");

  /** The key store lives in memory only, so its password guards nothing. */
  static final String PASSWORD = "twinpad";

  /**
   * @throws IllegalArgumentException if the files cannot be used
   */
  KeyStore load() {
    try (InputStream in = Files.newInputStream(certificates)) {
      Certificate[] chain =
          CertificateFactory.getInstance("X.509")
              .generateCertificates(in)
              .toArray(Certificate[]::new);
      if (chain.length == 0) {
        throw new IllegalArgumentException(certificates + " holds no certificate.");
      }
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      store.setKeyEntry("relay", privateKey(chain[0]), PASSWORD.toCharArray(), chain);
      return store;
    } catch (AccessDeniedException denied) {
      throw new IllegalArgumentException(
          "the relay's user may not read "
              + denied.getFile()
              + ". See TLS in docs/self-hosting.md.",
          denied);
    } catch (NoSuchFileException missing) {
      throw new IllegalArgumentException("There is no file " + missing.getFile() + ".", missing);
    } catch (IOException | GeneralSecurityException error) {
      throw new IllegalArgumentException(
          "cannot use " + certificates + " and " + key + " for TLS: " + error, error);
    }
  }

  private PrivateKey privateKey(Certificate leaf) throws IOException, GeneralSecurityException {
    Matcher block = PKCS8.matcher(Files.readString(key, StandardCharsets.ISO_8859_1));
    if (!block.find()) {
      throw new IllegalArgumentException(
          key + " holds no unencrypted PKCS #8 key. Convert it: openssl pkey -in OLD -out NEW");
    }
    byte[] encoded = Base64.getMimeDecoder().decode(block.group(1));
    String mismatch = key + " is not the key of the first certificate in " + certificates + ".";
    try {
      PrivateKey found =
          KeyFactory.getInstance(leaf.getPublicKey().getAlgorithm())
              .generatePrivate(new PKCS8EncodedKeySpec(encoded));
      if (!belongTogether(found, leaf.getPublicKey())) {
        throw new IllegalArgumentException(mismatch);
      }
      return found;
    } catch (InvalidKeySpecException | SignatureException otherKindOrSize) {
      throw new IllegalArgumentException(mismatch, otherKindOrSize);
    }
  }

  private static boolean belongTogether(PrivateKey own, PublicKey certified)
      throws GeneralSecurityException {
    if (own instanceof RSAKey rsa && certified instanceof RSAKey other) {
      return rsa.getModulus().equals(other.getModulus());
    }
    Signature proof =
        Signature.getInstance(
            own.getAlgorithm().equals("EC") ? "SHA256withECDSA" : own.getAlgorithm());
    proof.initSign(own);
    proof.update((byte) 1);
    byte[] signed = proof.sign();
    proof.initVerify(certified);
    proof.update((byte) 1);
    return proof.verify(signed);
  }
}
