package twinpad.web.commands;

import java.util.ArrayList;
import java.util.List;
import twinpad.web.library.ArchiveImport;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Notices;

/** Imports an archive, and tells the player what became of it. */
public final class ArchiveOpening {
  private final ArchiveImport archives;
  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final Turns turns;
  private final Notices notices;

  public ArchiveOpening(
      ArchiveImport archives,
      ActiveSession active,
      GameSwitcher switcher,
      Turns turns,
      Notices notices) {
    this.archives = archives;
    this.active = active;
    this.switcher = switcher;
    this.turns = turns;
    this.notices = notices;
  }

  /** For a job. */
  void open(byte[] file) {
    active.store(true);
    archives.add(file, turns.await(this::imported));
  }

  private void imported(ArchiveImport.Outcome outcome) {
    int progress = outcome.inUse().size() + outcome.waiting();
    List<String> parts =
        new ArrayList<>(
            List.of(
                Wording.count(outcome.games(), "game"),
                Wording.count(outcome.namedSaves(), "named save"),
                Wording.count(progress, "place") + " to continue from"));
    parts.removeIf(part -> part.startsWith("0 "));
    if (parts.isEmpty()) {
      notices.news("Everything in this archive is here already.");
      return;
    }
    notices.news(
        "Imported: "
            + String.join(", ", parts)
            + "."
            + (outcome.waiting() == 0
                ? ""
                : " Your own progress stays in use. The other is under Saves, marked “Imported”."));
    for (SaveEntry entry : outcome.inUse()) {
      if (!entry.isShared()
          && active.shared().isEmpty()
          && entry.game().equals(active.solo().game().id().digest())) {
        switcher.read(
            entry,
            line ->
                switcher.switchTo(
                    line,
                    "Before the import",
                    line.game().title() + " goes on from the imported progress."));
      }
    }
  }
}
