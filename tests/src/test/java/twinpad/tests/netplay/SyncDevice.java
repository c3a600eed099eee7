package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import twinpad.bytes.Sha256;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.protocol.sync.SyncAnswer.Blobs;
import twinpad.protocol.sync.SyncAnswer.Done;
import twinpad.protocol.sync.SyncAnswer.Heads;
import twinpad.protocol.sync.SyncAnswer.Moved;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest;
import twinpad.protocol.sync.SyncRequest.Create;
import twinpad.protocol.sync.SyncRequest.GetBlobs;
import twinpad.protocol.sync.SyncRequest.ListHeads;
import twinpad.protocol.sync.SyncRequest.MoveHead;
import twinpad.protocol.sync.SyncRequest.PutBlobs;

/** A device that speaks the protocol of sync, one request at a time. Items have numbers. */
record SyncDevice(Link link, String secret, int number) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  interface Link {
    byte[] exchange(byte[] call) throws Exception;
  }

  static Link http(String url, String... headers) {
    return call -> {
      HttpRequest.Builder request =
          HttpRequest.newBuilder(URI.create(url + "/sync"))
              .POST(HttpRequest.BodyPublishers.ofByteArray(call));
      return CLIENT
          .send(
              (headers.length == 0 ? request : request.headers(headers)).build(),
              HttpResponse.BodyHandlers.ofByteArray())
          .body();
    };
  }

  static String item(int number) {
    return "%032x".formatted(number);
  }

  static List<String> digests(byte[]... blobs) {
    return Stream.of(blobs).map(blob -> Sha256.of(blob).hex()).toList();
  }

  static byte[] blob(long seed, int length) {
    byte[] blob = new byte[length];
    new Random(seed).nextBytes(blob);
    return blob;
  }

  String id() {
    return "%016x".formatted(number);
  }

  SyncAnswer ask(SyncRequest request) throws Exception {
    return SyncAnswer.decode(link.exchange(SyncCall.of(secret, id(), request).encode()));
  }

  <T> T ask(SyncRequest request, Class<T> expected) throws Exception {
    SyncAnswer answer = ask(request);
    assertThat(answer).isInstanceOf(expected);
    return expected.cast(answer);
  }

  Why refusalOf(SyncRequest request) throws Exception {
    return ask(request, Refused.class).why();
  }

  SyncDevice created() throws Exception {
    ask(new Create(""), Done.class);
    return this;
  }

  Heads list() throws Exception {
    return ask(new ListHeads(0, "Device " + number), Heads.class);
  }

  /** Uploads the blobs and moves the head. It returns the new stamp. */
  long save(int item, long parent, byte[]... blobs) throws Exception {
    for (byte[] blob : blobs) {
      ask(new PutBlobs(List.of(blob)), Done.class);
    }
    return ask(move(item, parent, blobs), Moved.class).stamp();
  }

  static MoveHead move(int item, long parent, byte[]... blobs) {
    return new MoveHead(item(item), parent, digests(blobs), new byte[0]);
  }

  List<byte[]> contentOf(ItemHead head) throws Exception {
    List<byte[]> blobs = new ArrayList<>();
    while (blobs.size() < head.blobs().size()) {
      blobs.addAll(
          ask(new GetBlobs(head.blobs().subList(blobs.size(), head.blobs().size())), Blobs.class)
              .blobs());
    }
    return blobs;
  }
}
