package twinpad.relay;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import twinpad.protocol.InputPath;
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
    Gauge.builder("twinpad.transfers.waiting", relay::waitingTransfers).register(registry);
    for (InputPath path : InputPath.values()) {
      Gauge.builder("twinpad.players", () -> relay.playersOn(path))
          .tag("path", path.name().toLowerCase(Locale.ROOT))
          .register(registry);
    }
    count("twinpad.messages", relay.totals().messages);
    count("twinpad.played.frames", relay.totals().inputs);
    count("twinpad.stalled.frames", relay.totals().stalledFrames);
    count("twinpad.desyncs", relay.totals().desyncs);
    new JvmThreadMetrics().bindTo(registry);
    new FileDescriptorMetrics().bindTo(registry);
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
    refused(reason.name().toLowerCase(Locale.ROOT));
  }

  void refused(String reason) {
    registry.counter("twinpad.refusals", "reason", reason).increment();
  }

  String scrape() {
    return registry.scrape();
  }

  private void count(String name, LongAdder total) {
    FunctionCounter.builder(name, total, LongAdder::sum).register(registry);
  }
}
