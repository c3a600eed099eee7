package twinpad.relay;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Locale;
import twinpad.protocol.Refusal;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.relay.library.SyncEndpoint;
import twinpad.relay.lobby.connection.Relay;

/** What the relay tells Prometheus. Nothing in it names a lobby or a player. */
final class Metrics {
  static final String CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  void watch(Relay relay) {
    Gauge.builder("twinpad.lobbies", relay::lobbyCount).register(registry);
    Gauge.builder("twinpad.connections", relay::connectionCount).register(registry);
    Gauge.builder("twinpad.transfer.bytes", relay::transferBytes).register(registry);
    FunctionCounter.builder("twinpad.messages", relay, Relay::messageCount).register(registry);
    new JvmMemoryMetrics().bindTo(registry);
    new ProcessorMetrics().bindTo(registry);
    new UptimeMetrics().bindTo(registry);
  }

  void watch(SyncEndpoint sync) {
    Gauge.builder("twinpad.stored.bytes", sync::storedBytes).register(registry);
  }

  void syncRefused(SyncAnswer.Why why) {
    registry
        .counter("twinpad.sync.refusals", "reason", why.name().toLowerCase(Locale.ROOT))
        .increment();
  }

  void refused(Refusal.Reason reason) {
    registry
        .counter("twinpad.refusals", "reason", reason.name().toLowerCase(Locale.ROOT))
        .increment();
  }

  String scrape() {
    return registry.scrape();
  }
}
