package twinpad.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static twinpad.testing.ToyMachine.hash;

import org.junit.jupiter.api.Test;
import twinpad.bytes.Bytes;
import twinpad.saves.MemoryStorage.Outcome;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

class AutosaveTest {
  private static final Bytes NO_PICTURE = Bytes.copyOf(new byte[0]);

  private final MemoryStorage storage = new MemoryStorage();
  private final Saves saves = new Saves(storage);
  private final Autosave autosave = new Autosave(saves, slot());
  private final Timeline timeline = Timeline.startingAt(ToyGame.SMALL.powerOn());

  @Test
  void aCrashLeavesTheGameAndItsRecordingAsAtTheLastCommit() {
    play(1000);
    write(autosave);
    long saved = hash(timeline.machine());
    play(50);
    autosave.write(timeline.recording(), timeline.machine(), NO_PICTURE, 0, new Outcome<>());
    storage.pending.clear();

    Timeline resumed = resume();
    assertThat(hash(resumed.machine())).isEqualTo(saved);
    assertThat(((ToyMachine) resumed.machine()).framesRun).isZero();
    resumed.index(1000);
    resumed.seek(321);
    timeline.seek(321);
    assertThat(hash(resumed.machine())).isEqualTo(hash(timeline.machine()));
  }

  @Test
  void aWriteLateInALongGameStoresOnlyItsEnd() {
    play(220_000);
    write(autosave);
    int whole = storage.bytesWritten;
    play(300);
    write(autosave);
    assertThat(storage.bytesWritten - whole).isLessThan(whole / 20);
    assertRecordingIsStored();
  }

  @Test
  void aRewindOverStoredPartsAndAFailedWriteAreBothMadeGood() {
    play(80_000);
    write(autosave);
    timeline.seek(30_000);
    timeline.record(99, false);
    play(10_000);
    storage.full = true;
    assertThatThrownBy(() -> write(autosave)).hasMessageContaining("full");
    storage.full = false;
    write(autosave);
    assertRecordingIsStored();
    assertThat(storage.entries.keySet()).containsAll(slot().contentKeys());
    assertThat(storage.entries).hasSize(slot().contentKeys().size() + 1);
  }

  @Test
  void aWriteNeedNotWaitForTheOneBefore() {
    play(10);
    autosave.write(timeline.recording(), timeline.machine(), NO_PICTURE, 0, new Outcome<>());
    play(10);
    write(autosave);
    assertThat(resume().frame()).isEqualTo(20);
  }

  @Test
  void aSecondTabWithTheSameGameIsToldAndOverwritesNothing() {
    Autosave otherTab = new Autosave(saves, slot());
    play(10);
    write(autosave);
    play(10);
    assertThatThrownBy(() -> write(otherTab)).hasMessageContaining("Another tab");
    assertThat(resume().frame()).isEqualTo(10);
  }

  @Test
  void aDamagedRecordingStillGivesTheStateAndADamagedStateARefusal() {
    play(10);
    write(autosave);
    storage.entries.get(slot().partKey(1))[3] ^= 1;
    assertThat(resume().firstFrame()).isEqualTo(10);
    storage.entries.get(slot().contentKeys().get(0))[9] ^= 1;
    assertThatThrownBy(this::resume).hasMessageContaining("damaged");
  }

  private void assertRecordingIsStored() {
    assertThat(MovieFile.write(resume().movie(0))).isEqualTo(MovieFile.write(timeline.movie(0)));
  }

  private void play(int frames) {
    for (int i = 0; i < frames; i++) {
      timeline.record(timeline.frame() / 7 % 256, false);
    }
  }

  private void write(Autosave writer) {
    storage.<Slot>await(
        reply -> writer.write(timeline.recording(), timeline.machine(), NO_PICTURE, 0, reply));
  }

  private Slot slot() {
    return storage.await(reply -> saves.find(ToyGame.SMALL, Slot.Kind.AUTOMATIC, "", reply));
  }

  private Timeline resume() {
    Slot slot = slot();
    return storage.await(reply -> Autosave.resume(saves, slot, ToyGame.SMALL, reply));
  }
}
