package twinpad.web.library;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import twinpad.saves.Reply;
import twinpad.saves.Slot;
import twinpad.web.store.Replies;

/** Adds an archive to what is here. Its progress is marked, and takes over where there was none. */
public final class ArchiveImport {
  private static final String MARK = "Imported";

  /**
   * What was new.
   *
   * @param inUse what its game now continues with
   * @param waiting how many games have progress here too, which they go on with
   */
  public record Outcome(int games, int namedSaves, List<SaveEntry> inUse, int waiting) {}

  private final Catalog catalog;
  private final Lines lines;
  private final LineWriter writer;

  public ArchiveImport(Catalog catalog, Lines lines, LineWriter writer) {
    this.catalog = catalog;
    this.lines = lines;
    this.writer = writer;
  }

  public void add(byte[] archive, Reply<Outcome> reply) {
    catalog.refresh(
        () -> {
          List<SaveEntry> own = lines.entries();
          writer.merge(archive, Replies.of(added -> mark(added, own, reply), reply::failed));
        });
  }

  private void mark(List<Slot> added, List<SaveEntry> own, Reply<Outcome> reply) {
    List<SaveEntry> arrived = Catalog.entriesOf(added);
    arrived.removeIf(entry -> !entry.isNewest());
    int games = added.size() - arrived.size();
    arrived.removeIf(SaveEntry::isNamed);
    int namedSaves = added.size() - games - arrived.size();
    List<SaveEntry> latest = Retention.latest(arrived);
    List<SaveEntry> inUse = new ArrayList<>(latest);
    inUse.removeIf(entry -> hasProgress(own, entry));
    for (SaveEntry entry : arrived) {
      LineNote note = entry.note;
      note.kept |= latest.contains(entry);
      note.order = inUse.contains(entry) ? lines.nextOrder() : 0;
      note.tab = "";
      note.wayBack.clear();
      if (!note.origin.startsWith(MARK)) {
        note.origin = note.origin.equals(LineNote.MINE) ? MARK : MARK + ": " + note.origin;
      }
    }
    Outcome outcome = new Outcome(games, namedSaves, inUse, latest.size() - inUse.size());
    amend(arrived.iterator(), () -> catalog.refresh(() -> reply.done(outcome)));
  }

  private static boolean hasProgress(List<SaveEntry> own, SaveEntry like) {
    for (SaveEntry entry : own) {
      if (entry.game().equals(like.game())
          && entry.isContinuable()
          && entry.isShared() == like.isShared()
          && !Retention.isShort(entry, own)) {
        return true;
      }
    }
    return false;
  }

  private void amend(Iterator<SaveEntry> entries, Runnable then) {
    if (entries.hasNext()) {
      writer.amend(entries.next(), true, () -> amend(entries, then));
    } else {
      then.run();
    }
  }
}
