package twinpad.forensics;

import java.util.NavigableMap;
import java.util.TreeMap;
import twinpad.forensics.Cursor.Listener;

/** Lays the hashes of several traces side by side, on pages in the order of time. */
final class Ledger implements Listener {
  final NavigableMap<Long, HashPage> pages = new TreeMap<>();

  @Override
  public void hash(int peer, Moment moment, long hash, boolean own) {
    page(moment).put(peer, moment.frame() % HashPage.SIZE, hash, own);
  }

  @Override
  public void state(int trace, Moment moment, Entry.State state) {
    page(moment).kept |= 1L << (moment.frame() % HashPage.SIZE);
  }

  private HashPage page(Moment moment) {
    return pages.computeIfAbsent(moment.order() - moment.frame() % HashPage.SIZE, HashPage::new);
  }
}
