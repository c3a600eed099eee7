package twinpad.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.net.SocketFactory;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSession;
import org.jspecify.annotations.Nullable;
import twinpad.cli.io.ProxySettings;
import twinpad.protocol.Protocol;

/**
 * The checks of the list, made from outside. The page's examination.js makes the same, in this
 * order.
 */
final class Examination {
  private static final Duration RENEWAL_DUE = Duration.ofDays(7);

  private final CheckList list;
  private final Outsider outsider;
  private final SocketFactory tls;
  private final String key;
  private final Consumer<CheckList.Finding> out;

  /** With its last slash. */
  private String page;

  private String listing = "";

  /** A relay's {@code config.json}, or that of an exported site, which names its relay. */
  private record Config(
      @Nullable String relay, @Nullable String publicUrl, @Nullable List<Object> games) {}

  private record Servers(int port, int stunPort, @Nullable TurnLogin turn, boolean needsKey) {}

  private record TurnLogin(List<String> urls, String username, String credential) {}

  private record RelayFinding(boolean ok, boolean note, String text) {}

  Examination(
      String page,
      CheckList list,
      Outsider outsider,
      SocketFactory tls,
      String key,
      Consumer<CheckList.Finding> out) {
    this.page = page;
    this.list = list;
    this.outsider = outsider;
    this.tls = tls;
    this.key = key;
    this.out = out;
  }

  void run() throws InterruptedException {
    if (!findPage()) {
      return;
    }
    Config config = outsider.get(page + "config.json").json(Config.class);
    String named = config == null ? null : config.relay();
    checkFiles(named != null);
    if (config == null || config.games() == null) {
      report("relay", "fixConfig", "");
    } else if (named == null) {
      checkRelay(page, config);
    } else if (named.isEmpty()) {
      report("relay", "note", "");
    } else if (isAllowedBy(named.replaceFirst("/*$", "/"))) {
      checkRelay(named.replaceFirst("/*$", "/"), config);
    }
  }

  private boolean findPage() throws InterruptedException {
    HttpResponse<String> answer;
    try {
      answer = outsider.send(page + "files.txt");
    } catch (IOException failure) {
      explain(failure);
      return false;
    }
    answer.sslSession().ifPresent(this::checkCertificate);
    listing = answer.body();
    if (answer.statusCode() != 200 || !listing.lines().anyMatch("twinpad.js"::equals)) {
      report("page", answer.statusCode() >= 500 ? "fixGateway" : "fixPath", answer.statusCode());
      return false;
    }
    page = answer.uri().resolve(".").toString();
    report("page", "ok", page);
    return true;
  }

  private void explain(IOException failure) {
    List<Throwable> causes =
        Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause).toList();
    Predicate<Class<?>> has = type -> causes.stream().anyMatch(type::isInstance);
    Throwable root = causes.get(causes.size() - 1);
    String reason =
        has.test(UnresolvedAddressException.class)
            ? "the name is unknown"
            : Objects.requireNonNullElse(root.getMessage(), "the connection is refused");
    if (has.test(CertificateExpiredException.class)
        || has.test(CertificateNotYetValidException.class)) {
      report("tls", "fixExpired", "");
    } else if (has.test(CertPathBuilderException.class)
        || has.test(CertPathValidatorException.class)) {
      report("tls", "fixUntrusted", "");
    } else if (has.test(CertificateException.class)) {
      report("tls", "fixName", URI.create(page).getHost());
    } else if (has.test(SSLException.class)) {
      report("tls", "fixHandshake", reason);
    } else {
      report("page", "fixSilent", reason);
    }
  }

  private void checkCertificate(SSLSession session) {
    try {
      Instant end = ((X509Certificate) session.getPeerCertificates()[0]).getNotAfter().toInstant();
      Duration left = Duration.between(Instant.now(), end);
      // Java does not look at the dates of a certificate that it is told to trust as it is.
      report(
          "tls",
          left.isNegative()
              ? "fixExpired"
              : left.compareTo(RENEWAL_DUE) < 0 ? "noteExpiring" : "ok",
          LocalDate.ofInstant(end, ZoneOffset.UTC));
    } catch (SSLException unverified) {
      explain(unverified);
    }
  }

  private void checkFiles(boolean exported) throws InterruptedException {
    HttpHeaders wasm = headersOf("/player.wasm");
    String type = wasm.firstValue("Content-Type").orElse("");
    verdict("wasmType", type.equals("application/wasm"), type);
    report(
        "compression",
        wasm.firstValue("Content-Encoding").isPresent() ? "ok" : exported ? "note" : "fix",
        "");
    verdict(
        "policy",
        headersOf("/worker/worker.js").allValues("Content-Security-Policy").stream()
            .flatMap(policies -> Stream.of(policies.split(",", -1)))
            .allMatch(
                policy ->
                    !policy.matches(".*(script|default)-src.*")
                        || policy.contains("'unsafe-eval'")),
        "");
  }

  private HttpHeaders headersOf(String ending) throws InterruptedException {
    String file = listing.lines().filter(name -> name.endsWith(ending)).findFirst().orElse("");
    return outsider.get(page + file, "Accept-Encoding", "gzip, br").headers();
  }

  private boolean isAllowedBy(String relay) throws InterruptedException {
    Outsider.Reply reply = outsider.get(relay + "config.json", "Origin", origin());
    boolean allowed =
        reply.json(Config.class) != null
            && reply.headers().firstValue("Access-Control-Allow-Origin").isPresent();
    if (reply.status() == 403) {
      report("relay", "fixOrigin", origin());
    } else {
      report("relay", allowed ? "ok" : "fixSilent", relay);
    }
    return allowed;
  }

  private void checkRelay(String relay, Config config) throws InterruptedException {
    CompletableFuture<Boolean> stays = outsider.trySocket(relay, origin(), false);
    boolean answers = outsider.trySocket(relay, origin(), true).join();
    verdict("socket", answers, "");
    if (answers) {
      verdict("idle", stays.join(), "");
    }
    Servers servers =
        outsider
            .get(relay + "servers.json", "Twinpad-Permit", Protocol.permit(key, "check"))
            .json(Servers.class);
    if (config.relay() == null) {
      checkOwnRelay(config.publicUrl(), servers);
    }
    if (servers == null) {
      report("servers", "note", "");
    } else {
      checkDirectPath(relay, servers);
    }
  }

  /** What only the relay's own address can show. */
  private void checkOwnRelay(@Nullable String publicUrl, @Nullable Servers servers)
      throws InterruptedException {
    Outsider.Reply health = outsider.get(page + "healthz");
    verdict("health", health.status() != 503, health.body().strip());
    RelayFinding[] own =
        outsider
            .get(page + "check.json?page=" + URLEncoder.encode(page + "check.html", UTF_8))
            .json(RelayFinding[].class);
    if (own == null) {
      verdict("findings", false, "");
    } else {
      for (RelayFinding finding : own) {
        CheckList.Level level =
            finding.ok()
                ? CheckList.Level.OK
                : finding.note() ? CheckList.Level.NOTE : CheckList.Level.FIX;
        out.accept(new CheckList.Finding(level, String.valueOf(finding.text())));
      }
    }
    if (publicUrl != null) {
      verdict("invites", outsider.get(publicUrl + "files.txt").text().equals(listing), publicUrl);
    }
    URI address = URI.create(page);
    boolean unproxied =
        ProxySettings.isThisComputer(address)
            && (servers == null || servers.port() == address.getPort());
    boolean open = outsider.get(page + "metrics").text().contains("twinpad_");
    report("metrics", open ? (unproxied ? "note" : "fix") : "ok", "");
  }

  private void checkDirectPath(String relay, Servers servers) {
    if (servers.stunPort() == 0) {
      report("stun", "fixOff", "");
    } else {
      verdict(
          "stun",
          binds("stun:" + URI.create(relay).getHost() + ":" + servers.stunPort()),
          servers.stunPort());
    }
    TurnLogin turn = servers.turn();
    if (turn != null) {
      turn.urls().forEach(url -> report("turn", allocate(url, turn), url));
    }
    if (servers.needsKey()) {
      report("turn", "noteKey", "");
    }
  }

  private boolean binds(String url) {
    try (StunProbe probe = new StunProbe(url, tls)) {
      return probe.binds();
    } catch (IOException silent) {
      return false;
    }
  }

  private String allocate(String url, TurnLogin login) {
    try (StunProbe probe = new StunProbe(url, tls)) {
      return switch (probe.allocate(login.username(), login.credential())) {
        case GIVEN -> "ok";
        case UNAUTHORISED -> "fixSecret";
        case REFUSED -> "fix";
      };
    } catch (IOException silent) {
      return "fix";
    }
  }

  private String origin() {
    URI address = URI.create(page);
    return address.getScheme() + "://" + address.getRawAuthority();
  }

  private void verdict(String check, boolean passed, Object detail) {
    report(check, passed ? "ok" : "fix", detail);
  }

  private void report(String check, String outcome, Object detail) {
    out.accept(list.finding(check, outcome, detail));
  }
}
