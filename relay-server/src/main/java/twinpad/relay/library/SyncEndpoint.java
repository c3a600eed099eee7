package twinpad.relay.library;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest;
import twinpad.protocol.sync.SyncWire;
import twinpad.relay.lobby.Policy;
import twinpad.relay.transport.Visitors;

/** Sync over HTTP: each call is the body of a POST. It also does the libraries' housekeeping. */
public final class SyncEndpoint implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SyncEndpoint.class);
  private static final String GZIP = "gzip";
  private static final int WORTH_PACKING_BYTES = 1024;
  private static final int HOUSEKEEPING_SECONDS = 60;

  /** A body that takes longer gives up its place among the requests that are let in. */
  private static final long BODY_MILLIS = 60_000;

  private final LibraryDatabase database;
  private final Libraries libraries;
  private final SyncGate gate;
  private final Visitors visitors;
  private final LongSupplier clock;
  private final Consumer<Why> refused;
  private final ScheduledExecutorService housekeeping =
      Executors.newSingleThreadScheduledExecutor();

  /** So that an outage of the database is logged once, and not for each request. */
  private volatile boolean failing;

  @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures.
  public SyncEndpoint(
      LibraryDatabase database,
      Policy policy,
      boolean takesGames,
      Visitors visitors,
      LongSupplier clock,
      Consumer<Why> refused) {
    this.database = database;
    this.visitors = visitors;
    this.clock = clock;
    this.refused = refused;
    libraries =
        new Libraries(
            database, policy, takesGames, System::currentTimeMillis, new SecureRandom()::nextLong);
    gate = new SyncGate(policy, clock);
    housekeeping.scheduleWithFixedDelay(this::tidy, 0, HOUSEKEEPING_SECONDS, TimeUnit.SECONDS);
  }

  public void answer(Context request) throws IOException {
    String address = visitors.address(request);
    if (!visitors.welcomesOrigin(request, request.header(Header.ORIGIN))) {
      send(
          request,
          new Refused(
              Why.MALFORMED,
              "This relay does not know this page as its own. Whoever runs it should open check.html."));
    } else if (gate.enter(address)) {
      try {
        send(request, answer(request, address));
      } finally {
        gate.leave(address);
      }
    } else {
      send(request, new Refused(Why.BUSY, "The relay has too many requests just now."));
    }
  }

  /** What all libraries take; not a number while the database cannot be reached. */
  public double storedBytes() {
    try {
      return failing ? Double.NaN : (double) libraries.storedBytes();
    } catch (SQLException error) {
      report(error);
      return Double.NaN;
    }
  }

  @Override
  public void close() {
    housekeeping.shutdownNow();
    database.close();
  }

  private SyncAnswer answer(Context request, String address) {
    byte[] body;
    try {
      body = read(request);
    } catch (IOException cutOff) {
      return new Refused(Why.BUSY, "The request did not reach the relay whole.");
    }
    if (body.length > SyncWire.MAX_MESSAGE_BYTES) {
      return new Refused(
          Why.MALFORMED,
          "A request can have at most " + SyncWire.MAX_MESSAGE_BYTES / 1024 + " KiB.");
    }
    SyncCall call = SyncCall.decode(body);
    if (call == null) {
      return new Refused(
          Why.MALFORMED, "The relay cannot read this page's request. Reload the page.");
    }
    if (call.request() instanceof SyncRequest.Create && !gate.mayCreate(address)) {
      return new Refused(
          Why.BUSY, "Your address has tried to make too many libraries. Try again in an hour.");
    }
    try {
      SyncAnswer answer = libraries.answer(call);
      failing = false;
      return answer;
    } catch (SQLException error) {
      report(error);
      return new Refused(Why.BUSY, "The relay cannot use its database just now.");
    }
  }

  /** Stops just past the limit, however much was sent or would be unpacked. */
  private byte[] read(Context request) throws IOException {
    InputStream sent =
        new HurriedStream(request.bodyInputStream(), clock.getAsLong() + BODY_MILLIS);
    try (InputStream in =
        GZIP.equals(request.header(Header.CONTENT_ENCODING)) ? new GZIPInputStream(sent) : sent) {
      return in.readNBytes(SyncWire.MAX_MESSAGE_BYTES + 1);
    }
  }

  private void send(Context request, SyncAnswer answer) throws IOException {
    if (answer instanceof Refused refusal) {
      refused.accept(refusal.why());
      request.status(statusOf(refusal.why()));
    }
    byte[] body = answer.encode();
    if (body.length > WORTH_PACKING_BYTES
        && String.valueOf(request.header(Header.ACCEPT_ENCODING)).contains(GZIP)) {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(body);
      }
      body = packed.toByteArray();
      request.header(Header.CONTENT_ENCODING, GZIP);
    }
    request
        .contentType(ContentType.OCTET_STREAM)
        .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(Header.CACHE_CONTROL, "no-store")
        .result(body);
  }

  private static HttpStatus statusOf(Why why) {
    return switch (why) {
      case MALFORMED -> HttpStatus.BAD_REQUEST;
      case UNKNOWN -> HttpStatus.NOT_FOUND;
      case REMOVED, NEEDS_KEY -> HttpStatus.FORBIDDEN;
      case FULL -> HttpStatus.INSUFFICIENT_STORAGE;
      case BUSY -> HttpStatus.TOO_MANY_REQUESTS;
      case STALE, MISSING -> HttpStatus.CONFLICT;
    };
  }

  private void tidy() {
    gate.forgetIdle();
    try {
      libraries.collect();
      failing = false;
    } catch (SQLException | RuntimeException error) {
      report(error);
    }
  }

  private void report(Exception error) {
    if (!failing && !housekeeping.isShutdown()) {
      LOG.warn("The libraries' database fails, so sync waits: {}", error.getMessage());
    }
    failing = true;
  }

  /** A body that must have arrived by a deadline. */
  private final class HurriedStream extends FilterInputStream {
    private final long deadline;

    HurriedStream(InputStream in, long deadline) {
      super(in);
      this.deadline = deadline;
    }

    @Override
    public int read() throws IOException {
      check();
      return super.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      check();
      return super.read(buffer, offset, length);
    }

    private void check() throws IOException {
      if (clock.getAsLong() > deadline) {
        throw new IOException("The body is too slow.");
      }
    }
  }
}
