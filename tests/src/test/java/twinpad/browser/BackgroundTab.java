package twinpad.browser;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A visitor's tab that can really be hidden and frozen. Playwright keeps each page of its own in
 * the foreground, so this one is driven by Chromium's protocol alone.
 */
final class BackgroundTab implements AutoCloseable {
  private static final Gson JSON = new Gson();

  private final CDPSession browser = Chromium.get().newBrowserCDPSession();
  private final Map<Integer, JsonObject> answers = new HashMap<>();
  private final Tab companion;
  private final JsonObject profile;
  private final JsonElement session;
  private int lastId;

  /** Answers arrive only while Playwright waits for something, which {@code companion} does. */
  BackgroundTab(String url, Tab companion) throws IOException, InterruptedException {
    this.companion = companion;
    profile = send("Target.createBrowserContext", Map.of());
    JsonObject target =
        send(
            "Target.createTarget",
            Map.of("url", url, "browserContextId", profile.get("browserContextId")));
    session = browser.send("Target.attachToTarget", target).get("sessionId");
    browser.on(
        "Target.receivedMessageFromTarget",
        event -> {
          JsonObject message = JSON.fromJson(event.get("message").getAsString(), JsonObject.class);
          if (message.has("id")) {
            answers.put(message.get("id").getAsInt(), message);
          }
        });
  }

  /** Waits until a script, which may give a promise, comes to true. */
  void await(String script) {
    companion.poll(
        () ->
            call("Runtime.evaluate", Map.of("expression", script, "awaitPromise", true)).toString(),
        answer -> answer.contains("\"value\":true"));
  }

  /** Hides the tab, and stops all of its work as a phone does. */
  void freeze() {
    call("Page.setWebLifecycleState", Map.of("state", "frozen"));
  }

  /** It stays hidden. */
  void thaw() {
    call("Page.setWebLifecycleState", Map.of("state", "active"));
  }

  @Override
  public void close() {
    browser.send("Target.disposeBrowserContext", profile);
    browser.detach();
  }

  private JsonObject call(String method, Map<String, ?> parameters) {
    int id = ++lastId;
    String message = JSON.toJson(Map.of("id", id, "method", method, "params", parameters));
    send("Target.sendMessageToTarget", Map.of("sessionId", session, "message", message));
    return companion.poll(() -> answers.remove(id), Objects::nonNull);
  }

  private JsonObject send(String method, Map<String, ?> parameters) {
    return browser.send(method, JSON.toJsonTree(parameters).getAsJsonObject());
  }
}
