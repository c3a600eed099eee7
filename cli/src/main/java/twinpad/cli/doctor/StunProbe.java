package twinpad.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.net.SocketFactory;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/**
 * Asks a STUN server for this computer's address (RFC 8489), or a TURN server for one of its own
 * (RFC 8656).
 */
final class StunProbe implements Closeable {
  private static final Pattern URL =
      Pattern.compile(
          "(stun|turns?):([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?(?:\\?transport=(udp|tcp))?");
  private static final int TRIES = 4;
  private static final int TRY_MILLIS = 1000;
  private static final int HEADER_BYTES = 20;
  private static final int MAGIC_COOKIE = 0x2112A442;
  private static final int BINDING = 0x001;
  private static final int ALLOCATE = 0x003;
  private static final int REFRESH = 0x004;
  private static final int SUCCESS = 0x100;
  private static final int USERNAME = 0x06;
  private static final int INTEGRITY = 0x08;
  private static final int INTEGRITY_BYTES = 24;
  private static final int ERROR = 0x09;
  private static final int LIFETIME = 0x0D;
  private static final int REALM = 0x14;
  private static final int NONCE = 0x15;
  private static final int TRANSPORT = 0x19;
  private static final int UNAUTHORISED = 401;

  private final SecureRandom random = new SecureRandom();
  private final Transport transport;

  /** Sends a request and returns the next message, or throws. */
  private interface RoundTripper {
    byte[] apply(byte[] request) throws IOException;
  }

  private record Transport(RoundTripper exchange, Closeable socket) {}

  private record Answer(boolean succeeded, Map<Integer, byte[]> attributes) {
    byte[] value(int type) {
      return attributes.getOrDefault(type, new byte[0]);
    }

    int error() {
      byte[] code = value(ERROR);
      return code.length < 4 ? 0 : code[2] * 100 + code[3];
    }
  }

  /** What came of asking a TURN server. */
  enum Allocation {
    GIVEN,
    UNAUTHORISED,
    REFUSED
  }

  /** {@code url} is as in an {@code RTCIceServer}. */
  StunProbe(String url, SocketFactory tls) throws IOException {
    Matcher parts = URL.matcher(url);
    if (!parts.matches()) {
      throw new IOException("It is no address of STUN or TURN.");
    }
    boolean secure = parts.group(1).equals("turns");
    int port = parts.group(3) == null ? (secure ? 5349 : 3478) : Integer.parseInt(parts.group(3));
    // A browser tries every address of a name, and a relay on 0.0.0.0 answers only those of IPv4.
    InetAddress host =
        Stream.of(InetAddress.getAllByName(parts.group(2)))
            .min(Comparator.comparingInt(address -> address.getAddress().length))
            .orElseThrow();
    InetSocketAddress server = new InetSocketAddress(host, port & 0xFFFF);
    transport =
        secure || "tcp".equals(parts.group(4))
            ? stream(secure ? tls : SocketFactory.getDefault(), server)
            : datagrams(server);
  }

  boolean binds() throws IOException {
    return ask(BINDING, Map.of(), null).succeeded();
  }

  /** Takes an address, and gives it back. */
  Allocation allocate(String user, String password) throws IOException {
    byte[] udp = {17, 0, 0, 0};
    Answer challenge = ask(ALLOCATE, Map.of(TRANSPORT, udp), null);
    byte[] realm = challenge.value(REALM);
    Map<Integer, byte[]> login =
        new HashMap<>(
            Map.of(
                USERNAME,
                user.getBytes(UTF_8),
                REALM,
                realm,
                NONCE,
                challenge.value(NONCE),
                TRANSPORT,
                udp));
    String key = user + ":" + new String(realm, UTF_8) + ":" + password;
    Answer answer = challenge.succeeded() ? challenge : ask(ALLOCATE, login, key);
    if (!answer.succeeded()) {
      return answer.error() == UNAUTHORISED ? Allocation.UNAUTHORISED : Allocation.REFUSED;
    }
    login.remove(TRANSPORT);
    login.put(LIFETIME, new byte[4]);
    Answer unused = ask(REFRESH, login, key);
    return Allocation.GIVEN;
  }

  @Override
  public void close() throws IOException {
    transport.socket().close();
  }

  private Answer ask(int method, Map<Integer, byte[]> attributes, @Nullable String key)
      throws IOException {
    byte[] request = encode(method, attributes, key);
    for (int tries = 1; tries <= TRIES; tries++) {
      try {
        byte[] reply = transport.exchange().apply(request);
        if (reply.length >= HEADER_BYTES
            && Arrays.equals(reply, 4, HEADER_BYTES, request, 4, HEADER_BYTES)) {
          return decode(ByteBuffer.wrap(reply), method);
        }
      } catch (SocketTimeoutException lost) {
        // It is sent again.
      }
    }
    throw new IOException("It does not answer.");
  }

  private byte[] encode(int method, Map<Integer, byte[]> attributes, @Nullable String key) {
    int length =
        attributes.values().stream().mapToInt(value -> 4 + padded(value.length)).sum()
            + (key == null ? 0 : INTEGRITY_BYTES);
    byte[] transaction = new byte[12];
    random.nextBytes(transaction);
    ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + length);
    out.putShort((short) method).putShort((short) length).putInt(MAGIC_COOKIE).put(transaction);
    attributes.forEach((type, value) -> put(out, type, value));
    if (key != null) {
      put(out, INTEGRITY, signature(Arrays.copyOf(out.array(), out.position()), key));
    }
    return out.array();
  }

  private static void put(ByteBuffer out, int type, byte[] value) {
    out.putShort((short) type)
        .putShort((short) value.length)
        .put(Arrays.copyOf(value, padded(value.length)));
  }

  private static byte[] signature(byte[] message, String key) {
    try {
      Mac mac = Mac.getInstance("HmacSHA1");
      mac.init(
          new SecretKeySpec(
              MessageDigest.getInstance("MD5").digest(key.getBytes(UTF_8)), mac.getAlgorithm()));
      return mac.doFinal(message);
    } catch (GeneralSecurityException impossible) {
      throw new IllegalStateException("Every Java has MD5 and HMAC-SHA1.", impossible);
    }
  }

  private static Answer decode(ByteBuffer in, int method) {
    Map<Integer, byte[]> attributes = new HashMap<>();
    in.position(HEADER_BYTES);
    while (in.remaining() >= 4) {
      int type = in.getShort() & 0xFFFF;
      int length = in.getShort() & 0xFFFF;
      byte[] value = new byte[Math.min(padded(length), in.remaining())];
      in.get(value);
      attributes.put(type, Arrays.copyOf(value, Math.min(length, value.length)));
    }
    return new Answer(in.getShort(0) == (method | SUCCESS), attributes);
  }

  private static int padded(int length) {
    return (length + 3) & ~3;
  }

  private static Transport datagrams(InetSocketAddress server) throws IOException {
    DatagramSocket socket = new DatagramSocket();
    socket.setSoTimeout(TRY_MILLIS);
    return new Transport(
        request -> {
          socket.send(new DatagramPacket(request, request.length, server));
          DatagramPacket reply = new DatagramPacket(new byte[2048], 2048);
          socket.receive(reply);
          return Arrays.copyOf(reply.getData(), reply.getLength());
        },
        socket);
  }

  private static Transport stream(SocketFactory factory, InetSocketAddress server)
      throws IOException {
    Socket socket = factory.createSocket();
    if (socket instanceof SSLSocket secure) {
      SSLParameters checksName = secure.getSSLParameters();
      checksName.setEndpointIdentificationAlgorithm("HTTPS");
      secure.setSSLParameters(checksName);
    }
    return new Transport(
        request -> {
          if (!socket.isConnected()) {
            socket.connect(server, TRIES * TRY_MILLIS);
            socket.setSoTimeout(TRY_MILLIS);
          }
          socket.getOutputStream().write(request);
          DataInputStream in = new DataInputStream(socket.getInputStream());
          int start = in.readInt();
          byte[] reply = ByteBuffer.allocate(HEADER_BYTES + (start & 0xFFFF)).putInt(start).array();
          in.readFully(reply, 4, reply.length - 4);
          return reply;
        },
        socket);
  }
}
