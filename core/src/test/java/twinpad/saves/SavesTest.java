package twinpad.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.saves.MemoryStorage.Outcome;
import twinpad.saves.Slot.Kind;
import twinpad.testing.Damage;
import twinpad.testing.Samples;
import twinpad.testing.ToyGame;

class SavesTest {
  private static final long MINUTE = 60_000;
  private static final Bytes PICTURE = Bytes.copyOf(new byte[] {1, 2, 3});

  /** Version 1 of an archive and of a slot's record: the state slot "boss", holding "mine". */
  private static final String VERSION_1 = "version1.tparchive";

  private final MemoryStorage storage = new MemoryStorage();
  private final Saves saves = new Saves(storage);

  @Test
  void aSaveIsReportedOnlyAfterItsCommitAndKeepsItsNamePictureAndDate() {
    Outcome<Slot> outcome = new Outcome<>();
    saves.save(find(Kind.STATE, "../<b>é"), draft("one", 42), outcome);
    assertThat(outcome.replies).isZero();
    Slot listed = list().get(0);
    assertThat(outcome.replies).isOne();
    assertThat(listed.name()).isEqualTo("../<b>é");
    assertThat(listed.versions()).containsExactly(new Version(1, 42, 7, PICTURE, false));
    assertThat(newest(listed)).isEqualTo("one");
  }

  @Test
  void aTabCanNeitherOverwriteNorDeleteARevisionThatItHasNotSeen() {
    Slot unused = find(Kind.STATE, "quick");
    Slot first = save(unused, draft("one", 0));
    assertThatThrownBy(() -> save(unused, draft("late", 1))).hasMessageContaining("Another tab");
    Slot second = save(first, draft("two", 2));
    assertThatThrownBy(() -> storage.<Slot>await(reply -> saves.delete(first, reply)))
        .hasMessageContaining("Another tab");
    assertThat(newest(find(Kind.STATE, "quick"))).isEqualTo("two");
    storage.<Slot>await(reply -> saves.delete(second, reply));
    assertThat(storage.entries).isEmpty();
  }

  @Test
  void aQuickSaveCanBeUndoneAndOlderOnesTakeNoRoom() {
    Slot slot = find(Kind.STATE, "quick");
    for (String content : List.of("one", "two", "three")) {
      slot = save(slot, draft(content, 0));
    }
    Slot seen = slot;
    Slot undone = storage.await(reply -> saves.restore(seen, seen.versions().get(1), 9, reply));
    assertThat(newest(undone)).isEqualTo("two");
    assertThat(storage.entries).hasSize(3);
  }

  @Test
  void fullStorageIsReportedAndLeavesTheOldSave() {
    Slot slot = save(find(Kind.STATE, "quick"), draft("old", 0));
    storage.full = true;
    assertThatThrownBy(() -> save(slot, draft("new", 1))).hasMessageContaining("full");
    assertThat(newest(find(Kind.STATE, "quick"))).isEqualTo("old");
  }

  @Test
  void anHourOfBatteryWritesLeavesOneForEachTenMinutesAndWhatAnUploadReplaced() {
    Slot slot = find(Kind.BATTERY, "");
    for (int minute = 0; minute < 60; minute++) {
      slot = save(slot, draft("at " + minute, minute * MINUTE).automatic());
    }
    slot = save(slot, draft("upload", 60 * MINUTE));
    slot = save(slot, draft("after", 61 * MINUTE).automatic());
    assertThat(slot.versions().stream().map(version -> version.savedAt() / MINUTE))
        .containsExactly(61L, 60L, 59L, 54L, 45L, 36L, 27L, 18L, 9L, 0L);
  }

  @Test
  void theKindsKeepTheNumbersThatStorageKnowsThemBy() {
    List<Kind> numbered = List.of(Kind.STATE, Kind.BATTERY, Kind.GAME, Kind.AUTOMATIC, Kind.SHARED);
    for (int number = 0; number < numbered.size(); number++) {
      Slot slot = save(find(numbered.get(number), ""), draft("one", 0));
      assertThat(slot.recordKey()).endsWith("/" + number + "//");
      assertThat(find(numbered.get(number), "").kind()).isEqualTo(numbered.get(number));
    }
  }

  @Test
  void anUnreadableRecordHidesNoOtherSlot() {
    save(find(Kind.STATE, "good"), draft("one", 0));
    Slot bad = save(find(Kind.STATE, "bad"), draft("two", 0));
    storage.entries.put(bad.recordKey(), Arrays.copyOf(bad.record, 20));
    assertThat(list()).extracting(Slot::name).containsExactly("good");
    assertThatThrownBy(() -> find(Kind.STATE, "bad")).hasMessageContaining("cut off");
  }

  @Test
  void anArchiveCarriesEverythingToAnEmptyDevice() {
    save(save(find(Kind.BATTERY, ""), draft("one", 0)), draft("two", 1));
    save(find(Kind.GAME, ""), draft("rom", 2));
    byte[] archive = export();
    MemoryStorage other = new MemoryStorage();
    assertThat(other.<Integer>await(reply -> Archive.restore(other, archive, reply))).isEqualTo(2);
    assertThat(other.entries).usingRecursiveComparison().isEqualTo(storage.entries);
  }

  @Test
  void anImportOverwritesNothingAndAddsNothingTwice() {
    save(find(Kind.STATE, "boss"), draft("local", 1));
    assertThat(restore(Samples.read(VERSION_1))).isOne();
    assertThat(restore(Samples.read(VERSION_1))).isZero();
    assertThat(newest(find(Kind.STATE, "boss"))).isEqualTo("local");
    assertThat(newest(find(Kind.STATE, "boss (imported)"))).isEqualTo("mine");
  }

  @Property(tries = 100, seed = "11")
  void aCutOrDamagedArchiveIsRefusedWhole(@ForAll long seed, @ForAll boolean cut)
      throws BadInputException {
    storage.entries.clear();
    save(find(Kind.STATE, "a"), draft("one", 0));
    save(find(Kind.STATE, "b"), draft("two", 0));
    Random random = new Random(seed);
    byte[] archive = cut ? Damage.cut(export(), random) : Damage.miswritten(export(), random);
    storage.entries.clear();
    try {
      // A byte of a save's own content may be miswritten: that shows when the save is loaded.
      assertThat(restore(archive)).isEqualTo(2);
      assertThat(cut).isFalse();
    } catch (IllegalStateException refusal) {
      assertThat(refusal).hasMessageStartingWith("1 replies: This ");
      assertThat(storage.entries).isEmpty();
    }
  }

  private static Draft draft(String content, long now) {
    return Draft.of(content.getBytes(UTF_8), now, 7, PICTURE);
  }

  private Slot find(Kind kind, String name) {
    return storage.await(reply -> saves.find(ToyGame.SMALL, kind, name, reply));
  }

  private Slot save(Slot seen, Draft draft) {
    return storage.await(reply -> saves.save(seen, draft, reply));
  }

  private List<Slot> list() {
    return storage.await(saves::list);
  }

  private String newest(Slot slot) {
    return new String(
        storage.<byte[]>await(reply -> saves.load(slot, slot.versions().get(0), reply)), UTF_8);
  }

  private byte[] export() {
    return storage.await(reply -> Archive.export(storage, reply));
  }

  private int restore(byte[] archive) {
    return storage.<Integer>await(reply -> Archive.restore(storage, archive, reply));
  }
}
