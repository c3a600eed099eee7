package twinpad.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Authenticator;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import twinpad.cli.io.ProxySettings;
import twinpad.netplay.InviteLink;

/** Makes requests as a visitor's browser would. Each ends in bounded time and memory. */
final class Outsider {
  static final Duration PATIENCE = Duration.ofSeconds(8);

  /** Longer than a relay lets a socket be silent, unless its operator has raised that. */
  private static final Duration QUIET = Duration.ofSeconds(6);

  private static final int MOST_BYTES = 4 << 20;
  private static final Gson JSON = new Gson();

  private final HttpClient client;

  /** An answer. Its status is 0 if there was none. */
  record Reply(int status, HttpHeaders headers, String body) {
    static final Reply NONE = new Reply(0, HttpHeaders.of(Map.of(), (name, value) -> true), "");

    /** Empty unless the request has succeeded. */
    String text() {
      return status == 200 ? body : "";
    }

    <T> @Nullable T json(Class<T> type) {
      try {
        return JSON.fromJson(text(), type);
      } catch (JsonParseException somethingElse) {
        return null;
      }
    }
  }

  Outsider(ProxySettings proxies, SSLContext trust) {
    HttpClient.Builder builder =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(PATIENCE)
            .proxy(proxies)
            .sslContext(trust);
    Optional.ofNullable(Authenticator.getDefault()).ifPresent(builder::authenticator);
    client = builder.build();
  }

  HttpResponse<String> send(String url, String... headers)
      throws IOException, InterruptedException {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url)).timeout(PATIENCE);
    CompletableFuture<HttpResponse<String>> answer =
        client.sendAsync(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            unused -> boundedText());
    try {
      return answer.get(2 * PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException failure) {
      throw new IOException(failure.getCause());
    } catch (TimeoutException endless) {
      answer.cancel(true);
      throw new IOException("the answer does not end", endless);
    }
  }

  Reply get(String url, String... headers) throws InterruptedException {
    try {
      HttpResponse<String> response = send(url, headers);
      return new Reply(response.statusCode(), response.headers(), response.body());
    } catch (IOException | IllegalArgumentException unreachable) {
      return Reply.NONE;
    }
  }

  /**
   * The relay refuses an empty message at once, and silence after a while. Either refusal is an
   * answer. The result is false if the socket closed without one.
   */
  CompletableFuture<Boolean> trySocket(String relay, String origin, boolean speaks) {
    CompletableFuture<Boolean> outcome = new CompletableFuture<>();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          @Override
          public @Nullable CompletionStage<?> onBinary(
              WebSocket socket, ByteBuffer data, boolean last) {
            outcome.complete(true);
            return null;
          }

          @Override
          public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            outcome.complete(false);
            return null;
          }

          @Override
          public void onError(WebSocket socket, Throwable error) {
            outcome.complete(false);
          }
        };
    return client
        .newWebSocketBuilder()
        .header("Origin", origin)
        .connectTimeout(PATIENCE)
        .buildAsync(URI.create(InviteLink.socketOf(relay)), listener)
        .thenCompose(
            socket ->
                speaks
                    ? socket
                        .sendBinary(ByteBuffer.allocate(0), true)
                        .exceptionally(refusedAlready -> socket)
                    : CompletableFuture.completedFuture(socket))
        .thenCompose(
            socket ->
                outcome
                    .completeOnTimeout(
                        !speaks, (speaks ? PATIENCE : QUIET).toSeconds(), TimeUnit.SECONDS)
                    .whenComplete((result, failure) -> socket.abort()))
        .exceptionally(notUpgraded -> false);
  }

  private static HttpResponse.BodySubscriber<String> boundedText() {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    return HttpResponse.BodySubscribers.mapping(
        HttpResponse.BodySubscribers.ofByteArrayConsumer(
            part -> part.filter(bytes -> body.size() < MOST_BYTES).ifPresent(body::writeBytes)),
        done -> body.toString(UTF_8));
  }
}
