package twinpad.web.commands;

import org.teavm.jso.JSExport;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** What the player drops or picks. The page adds each file, and then opens them as one batch. */
public final class FileCommands {
  /** Checked before a file is read, so that a dropped film does not fill the memory. */
  private static final double LARGEST_BATCH = 256 * 1024 * 1024;

  private final FileSorting sorting;
  private final BatchOpening opening;
  private final LobbyEntrance entrance;
  private final Turns turns;
  private final Page page;
  private FileBatch batch = new FileBatch();

  public FileCommands(
      FileSorting sorting, BatchOpening opening, LobbyEntrance entrance, Turns turns, Page page) {
    this.sorting = sorting;
    this.opening = opening;
    this.entrance = entrance;
    this.turns = turns;
    this.page = page;
  }

  /** Games go on to storage, so a batch can have any number of those. */
  @JSExport
  public boolean accepts(String name, double size) {
    if (size > LARGEST_BATCH) {
      skip(name, "This file is larger than 256 MiB, which no game or save is.");
    } else if (batch.size + size > LARGEST_BATCH) {
      skip(
          name,
          "Only 256 MiB of saves and patches are taken at a time. Open the rest in another go.");
    }
    return batch.size + size <= LARGEST_BATCH;
  }

  @JSExport
  public void unreadable(String name) {
    skip(name, "This file could not be read. Choose it again.");
  }

  @JSExport
  public void skip(String name, String cause) {
    batch.count++;
    batch.skip(name, cause);
  }

  @JSExport
  public void add(String name, byte[] file) {
    batch.count++;
    sorting.sort(new FileBatch.Item(name, file), batch);
  }

  /**
   * Answers once storage has taken the games so far, which sets the pace of a long batch. Archives
   * of several games go back to the page, to come again file by file.
   */
  @JSExport
  public void catchUp() {
    opening.unpackCollections(batch);
    turns.add(() -> page.show(View.CAUGHT_UP, new Model()));
  }

  @JSExport
  public void open() {
    opening.open(take(), () -> {});
  }

  /**
   * Opens a save or a game, holds it on its frame and invites a friend. A movie opens to pick a
   * frame.
   */
  @JSExport
  public void resumeSession() {
    opening.open(take(), entrance::holdAndHost);
  }

  /** The games that have been added stay. */
  @JSExport
  public void cancel() {
    opening.abandon(take());
  }

  private FileBatch take() {
    FileBatch full = batch;
    batch = new FileBatch();
    return full;
  }
}
