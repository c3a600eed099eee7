package twinpad.web.library;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.saves.Slot;

/** What the library knows of a game beside its file. It is the note of the game's slot. */
public final class GameNote {
  /** The game that this one was patched from; empty if none. */
  Bytes original = Bytes.copyOf(new byte[0]);

  /** The title of the file that was opened last. */
  String file;

  /** The title in the cartridge table, and the one that the player gave it. Each may be empty. */
  String cartridge = "";

  String name = "";
  boolean favourite;

  /** It is the save's date, and no part of the note. */
  long addedAt;

  GameNote(String file) {
    this.file = file;
  }

  static GameNote of(Slot slot) {
    GameNote note = new GameNote(slot.title());
    note.addedAt = slot.isEmpty() ? 0 : slot.versions().get(0).savedAt();
    try {
      ByteReader in = new ByteReader(slot.note().toArray(), "A game's note");
      note.original = Bytes.copyOf(in.block());
      note.file = in.text();
      note.cartridge = in.text();
      note.name = in.text();
      note.favourite = in.u8() != 0;
    } catch (BadInputException none) {
      // The first release wrote no notes.
    }
    return note;
  }

  Bytes encode() {
    ByteWriter out = new ByteWriter().block(original.toArray()).text(file).text(cartridge);
    return Bytes.copyOf(out.text(name).u8(favourite ? 1 : 0).toArray());
  }

  /** Their slot with what the player has changed on either device since both had this note. */
  public static Slot merged(Slot ours, Bytes commonNote, Slot theirs) {
    GameNote own = of(ours);
    GameNote common = of(theirs.withNote(commonNote));
    GameNote note = of(theirs);
    Bytes before = note.encode();
    note.original = note.original.equals(common.original) ? own.original : note.original;
    note.name = note.name.equals(common.name) ? own.name : note.name;
    note.favourite = note.favourite == common.favourite ? own.favourite : note.favourite;
    return note.encode().equals(before) ? theirs : theirs.withNote(note.encode());
  }

  /** What the player is shown. */
  public String title() {
    return !name.isEmpty() ? name : cartridge.isEmpty() ? file : cartridge;
  }

  /** Every name under which the player may look for it. */
  public String allTitles() {
    return name + " " + cartridge + " " + file;
  }

  public boolean isFavourite() {
    return favourite;
  }

  public boolean isPatched() {
    return original.length() > 0;
  }

  public long addedAt() {
    return addedAt;
  }
}
