package twinpad.web.app;

import org.junit.jupiter.api.BeforeEach;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;

/** A tab that plays the probe, on storage that other tabs can share. */
abstract class PlayerTest {
  final MemoryStorage storage = new MemoryStorage();
  FakeTab tab;

  @BeforeEach
  void openTheProbe() throws Exception {
    tab = new FakeTab(storage);
    tab.open("Probe.nes", ProbeRom.bytes());
  }

  /** Another tab, or the next visit. */
  FakeTab visit() throws Exception {
    FakeTab next = new FakeTab(storage);
    next.play(100);
    return next;
  }
}
