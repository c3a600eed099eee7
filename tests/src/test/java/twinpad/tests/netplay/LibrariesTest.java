package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static twinpad.protocol.sync.ItemHead.NO_STAMP;
import static twinpad.tests.netplay.SyncDevice.blob;
import static twinpad.tests.netplay.SyncDevice.digests;
import static twinpad.tests.netplay.SyncDevice.move;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.protocol.sync.SyncAnswer.Blobs;
import twinpad.protocol.sync.SyncAnswer.Done;
import twinpad.protocol.sync.SyncAnswer.Heads;
import twinpad.protocol.sync.SyncAnswer.KnownDevice;
import twinpad.protocol.sync.SyncAnswer.Moved;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest;
import twinpad.protocol.sync.SyncRequest.Create;
import twinpad.protocol.sync.SyncRequest.Destroy;
import twinpad.protocol.sync.SyncRequest.GetBlobs;
import twinpad.protocol.sync.SyncRequest.ListHeads;
import twinpad.protocol.sync.SyncRequest.MoveHead;
import twinpad.protocol.sync.SyncRequest.PutBlobs;
import twinpad.protocol.sync.SyncRequest.RemoveDevice;
import twinpad.protocol.sync.SyncWire;
import twinpad.relay.library.Libraries;
import twinpad.relay.library.LibraryDatabase;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/** The rules of synced libraries, on each database. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
class LibrariesTest {
  private static final int MINUTE = 60_000;
  private static final int QUARTER_MIB = 256 * 1024;

  @TempDir static Path serverFolder;
  private static Postgres postgres;

  @Parameter String kind;
  @TempDir Path folder;
  private final List<LibraryDatabase> nodes = new ArrayList<>();
  private final Random stamps = new Random(1);
  private String location;
  private Libraries libraries;
  private long now = 1_700_000_000_000L;

  @BeforeEach
  void chooseLocation() throws Exception {
    if (kind.equals("SQLite")) {
      location = folder.resolve("my data?").toString();
    } else {
      postgres = postgres == null ? new Postgres(serverFolder) : postgres;
      location = postgres.newDatabase();
    }
  }

  @AfterEach
  void closeNodes() {
    nodes.forEach(LibraryDatabase::close);
  }

  @AfterAll
  static void stopPostgres() throws IOException {
    if (postgres != null) {
      postgres.close();
    }
  }

  @Test
  void aHeadMovesOnlyFromItsParentAndOnlyToBlobsThatAreThere() throws Exception {
    SyncDevice laptop = new SyncDevice(node(), "secret", 1).created();
    SyncDevice phone = new SyncDevice(node(), "secret", 2).created();
    long first = laptop.save(1, NO_STAMP, blob(1, 100));
    long second =
        phone.save(
            1, first, blob(1, 100), blob(2, QUARTER_MIB), blob(3, QUARTER_MIB), blob(1, 100));

    assertThat(laptop.refusalOf(move(1, first, blob(1, 100)))).isEqualTo(Why.STALE);
    assertThat(laptop.refusalOf(move(1, second, blob(4, 100)))).isEqualTo(Why.MISSING);
    ItemHead head = laptop.list().heads().get(0);
    assertThat(head.device()).isEqualTo(phone.id());
    assertThat(laptop.contentOf(head))
        .containsExactly(blob(1, 100), blob(2, QUARTER_MIB), blob(3, QUARTER_MIB), blob(1, 100));

    long deleted = laptop.save(1, second);
    assertThat(phone.refusalOf(move(1, NO_STAMP, blob(1, 100)))).isEqualTo(Why.STALE);
    assertThat(phone.list().checksum()).isEqualTo(deleted);
  }

  @Test
  void ofDevicesThatRaceThroughTwoNodesOneWinsEachMove() throws Exception {
    List<SyncDevice.Link> links = List.of(node(), node());
    SyncDevice reader = new SyncDevice(links.get(0), "secret", 9).created();
    ExecutorService threads = Executors.newFixedThreadPool(4);
    long parent = NO_STAMP;
    for (int round = 0; round < 10; round++) {
      List<Callable<SyncAnswer>> moves = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        SyncDevice device = new SyncDevice(links.get(i % 2), "secret", i);
        MoveHead move = move(1, parent);
        moves.add(() -> device.ask(move));
      }
      List<Long> winners = new ArrayList<>();
      for (Future<SyncAnswer> answer : threads.invokeAll(moves)) {
        if (answer.get() instanceof Moved moved) {
          winners.add(moved.stamp());
        }
      }
      parent = reader.list().checksum();
      assertThat(winners).containsExactly(parent);
    }
    threads.shutdown();
  }

  @Test
  void aLongListComesInPagesThatEachFitAMessage() throws Exception {
    SyncDevice device = new SyncDevice(node(), "secret", 1).created();
    for (int i = 0; i < 130; i++) {
      device.ask(
          new MoveHead(
              SyncDevice.item(i),
              NO_STAMP,
              List.of(),
              blob(i, i < 110 ? 3000 : SyncWire.MAX_NOTE_BYTES)),
          Moved.class);
    }
    List<ItemHead> heads = new ArrayList<>();
    Heads page;
    do {
      page = device.ask(new ListHeads(heads.size(), "Phone"), Heads.class);
      assertThat(page.encode().length).isLessThan(SyncWire.MAX_MESSAGE_BYTES);
      heads.addAll(page.heads());
    } while (page.more());

    assertThat(heads)
        .map(ItemHead::item)
        .isEqualTo(IntStream.range(0, 130).mapToObj(SyncDevice::item).toList());
  }

  @Test
  void withoutTheSecretALibraryLooksAsIfItWereNotThere() throws Exception {
    SyncDevice.Link link = node();
    SyncDevice owner = new SyncDevice(link, "secret", 1).created();
    long stamp = owner.save(1, NO_STAMP, blob(1, 100));
    SyncDevice neighbour = new SyncDevice(link, "other", 1).created();
    SyncAnswer noLibrary = new SyncDevice(link, "never made", 1).ask(new ListHeads(0, ""));

    for (SyncRequest request :
        List.of(
            new Create(""),
            new ListHeads(0, ""),
            new GetBlobs(digests(blob(1, 100))),
            new PutBlobs(List.of()),
            move(1, stamp),
            new RemoveDevice(owner.id()),
            new Destroy())) {
      String name = SyncCall.of("secret", owner.id(), request).library();
      String token = SyncCall.of("other", owner.id(), request).token();
      assertThat(libraries.answer(new SyncCall(name, token, owner.id(), request)))
          .isEqualTo(noLibrary);
    }
    assertThat(neighbour.list().heads()).isEmpty();
    assertThat(neighbour.refusalOf(new GetBlobs(digests(blob(1, 100))))).isEqualTo(Why.MISSING);
    assertThat(owner.list().checksum()).isEqualTo(stamp);
  }

  @Test
  void theKeyIsNeededToMakeALibraryAndNotToUseOne() throws Exception {
    SyncDevice.Link link = node(new Policy("open sesame", true, Map.of()));
    SyncDevice first = new SyncDevice(link, "secret", 1);

    assertThat(first.refusalOf(new Create(""))).isEqualTo(Why.NEEDS_KEY);
    assertThat(first.refusalOf(new Create("open barley"))).isEqualTo(Why.NEEDS_KEY);
    assertThat(first.refusalOf(new ListHeads(0, ""))).isEqualTo(Why.UNKNOWN);
    first.ask(new Create("open sesame"), Done.class);
    assertThat(new SyncDevice(link, "secret", 2).list().devices()).hasSize(1);
  }

  @Test
  void aFullLibraryKeepsWhatItHasAndDeletingMakesRoomAtOnce() throws Exception {
    SyncDevice device =
        new SyncDevice(node(new Policy("", true, Map.of(Limit.LIBRARY_MIB, 1))), "secret", 1)
            .created();
    long stamp =
        device.save(1, NO_STAMP, blob(1, QUARTER_MIB), blob(2, QUARTER_MIB), blob(3, QUARTER_MIB));

    Refused refused = device.ask(new PutBlobs(List.of(blob(4, QUARTER_MIB))), Refused.class);
    assertThat(refused.why()).isEqualTo(Why.FULL);
    assertThat(refused.text()).contains("Your library has used up its 1 MiB");
    assertThat(device.contentOf(device.list().heads().get(0))).hasSize(3);

    device.save(1, stamp);
    // Each save replaces the one before, so together they may be far more than the quota.
    long next = NO_STAMP;
    for (int i = 0; i < 8; i++) {
      next = device.save(2, next, blob(10 + i, QUARTER_MIB));
    }
    assertThat(device.list().used()).isBetween((long) QUARTER_MIB, QUARTER_MIB + 20_000L);
  }

  @Test
  void theTotalCountsEveryLibraryAndADeletedOneLeavesNothing() throws Exception {
    SyncDevice.Link link = node(new Policy("", true, Map.of(Limit.LIBRARIES_MIB, 1)));
    SyncDevice ann = new SyncDevice(link, "ann", 1).created();
    SyncDevice bea = new SyncDevice(link, "bea", 1).created();
    ann.save(1, NO_STAMP, blob(1, QUARTER_MIB), blob(2, QUARTER_MIB), blob(3, QUARTER_MIB));

    assertThat(bea.ask(new PutBlobs(List.of(blob(1, QUARTER_MIB))), Refused.class).text())
        .contains("for all libraries");
    ann.ask(new Destroy(), Done.class);
    bea.save(1, NO_STAMP, blob(1, QUARTER_MIB));
    assertThat(ann.refusalOf(new ListHeads(0, ""))).isEqualTo(Why.UNKNOWN);
    assertThat(ann.created().refusalOf(new GetBlobs(digests(blob(2, QUARTER_MIB)))))
        .isEqualTo(Why.MISSING);
    ann.ask(new Destroy(), Done.class);
    bea.ask(new Destroy(), Done.class);
    assertThat(libraries.storedBytes()).isZero();
  }

  @Test
  void aBlobIsCollectedOnlyAfterItsGraceAndNeverWhileAHeadHoldsIt() throws Exception {
    SyncDevice device = new SyncDevice(node(), "secret", 1).created();
    byte[] shared = blob(1, 100);
    byte[] replaced = blob(2, 100);
    byte[] abandoned = blob(3, 100);
    device.save(1, NO_STAMP, shared);
    device.save(2, device.save(2, NO_STAMP, shared, replaced));
    device.ask(new PutBlobs(List.of(abandoned, shared)), Done.class);

    assertThat(keptAfter(4, device, shared, replaced, abandoned))
        .containsExactly(shared, replaced, abandoned);
    assertThat(keptAfter(2, device, shared, replaced, abandoned))
        .containsExactly(shared, abandoned);
    assertThat(keptAfter(55, device, shared, replaced, abandoned)).containsExactly(shared);
    assertThat(libraries.storedBytes()).isEqualTo(device.list().used());
  }

  @Test
  void aRemovedDeviceIsRefusedAndNoLongerListed() throws Exception {
    SyncDevice laptop = new SyncDevice(node(), "secret", 1).created();
    SyncDevice phone = new SyncDevice(laptop.link(), "secret", 2);
    phone.ask(new ListHeads(0, "Zoë's\0phone"), Heads.class);
    assertThat(laptop.list().devices())
        .map(KnownDevice::name)
        .containsExactly("Device 1", "Zoë's phone");

    laptop.ask(new RemoveDevice(phone.id()), Done.class);

    assertThat(phone.refusalOf(new ListHeads(0, "Phone"))).isEqualTo(Why.REMOVED);
    assertThat(phone.refusalOf(new Destroy())).isEqualTo(Why.REMOVED);
    assertThat(laptop.list().devices()).map(KnownDevice::id).containsExactly(laptop.id());
  }

  @Test
  void aBackupTakenWhileTheRelayRunsRestores() throws Exception {
    new SyncDevice(node(), "secret", 1).created().save(1, NO_STAMP, blob(1, 5000));
    if (kind.equals("SQLite")) {
      Postgres.execute(address(), "VACUUM INTO '" + folder.resolve(LibraryDatabase.FILE) + "'");
      location = folder.toString();
    } else {
      location = postgres.restoredCopyOf(location);
    }

    SyncDevice device = new SyncDevice(node(), "secret", 1);
    assertThat(device.contentOf(device.list().heads().get(0))).containsExactly(blob(1, 5000));
  }

  @Test
  void theDataOfALaterReleaseIsRefused() throws Exception {
    node();
    Postgres.execute(
        address(),
        "INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success) VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', '', 0, TRUE)");

    assertThatThrownBy(this::node).hasMessageContaining("another release of Twinpad");
  }

  private String address() {
    return kind.equals("SQLite")
        ? "jdbc:sqlite:" + Path.of(location, LibraryDatabase.FILE).toUri()
        : location;
  }

  private List<byte[]> keptAfter(int minutes, SyncDevice device, byte[]... blobs) throws Exception {
    now += (long) minutes * MINUTE;
    libraries.collect();
    List<byte[]> kept = new ArrayList<>();
    for (byte[] blob : blobs) {
      if (device.ask(new GetBlobs(digests(blob))) instanceof Blobs found) {
        kept.addAll(found.blobs());
      }
    }
    return kept;
  }

  private SyncDevice.Link node() throws IOException {
    return node(Policy.STANDARD);
  }

  private SyncDevice.Link node(Policy policy) throws IOException {
    LibraryDatabase database = LibraryDatabase.open(location);
    nodes.add(database);
    Libraries node = new Libraries(database, policy, true, () -> now, stamps::nextLong);
    libraries = node;
    return call -> node.answer(SyncCall.decode(call)).encode();
  }
}
