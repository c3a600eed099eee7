package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.BEAM;
import static twinpad.web.nes.workshop.WorkshopKey.DOT;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.NAMETABLES;
import static twinpad.web.nes.workshop.WorkshopKey.NAME_NOTE;
import static twinpad.web.nes.workshop.WorkshopKey.PALETTES;
import static twinpad.web.nes.workshop.WorkshopKey.PALETTE_NOTE;
import static twinpad.web.nes.workshop.WorkshopKey.PATTERNS;
import static twinpad.web.nes.workshop.WorkshopKey.PATTERN_NOTE;
import static twinpad.web.nes.workshop.WorkshopKey.ROWS;
import static twinpad.web.nes.workshop.WorkshopKey.SCANLINE;
import static twinpad.web.nes.workshop.WorkshopKey.SPRITES;
import static twinpad.web.nes.workshop.WorkshopKey.SPRITE_NOTE;
import static twinpad.web.nes.workshop.WorkshopKey.STATE;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;
import static twinpad.web.nes.workshop.WorkshopKey.VALUE;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.nes.NesGame;
import twinpad.nes.Places;
import twinpad.nes.Setting;
import twinpad.nes.debug.CodePosition;
import twinpad.nes.debug.Debugger;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.VideoMemory;
import twinpad.nes.ppu.Ppu;
import twinpad.web.viewmodel.Model;

/** The PPU's memories as pictures, and the frame's writes to registers. */
public final class GraphicsPane {
  private static final int DOTS = 341;
  private static final int MOST_WRITES_LISTED = 400;

  /** Those of the PPU, the APU and the ports, and the board. They match the page's legend. */
  private static final int[] WRITE_COLOURS = {0xFF6172FF, 0xFF4CC0F0, 0xFFD4D03F};

  private final Workspace workspace;
  private int palette;
  private String pointedAt = "";
  private int pointedX;
  private int pointedY;
  private List<Debugger.RegisterWrite> writes = List.of();

  GraphicsPane(Workspace workspace) {
    this.workspace = workspace;
  }

  /** From 0 to 7, or -1 for grey. */
  @JSExport
  public void choosePalette(String number) {
    palette = Spelling.number(number, 10);
  }

  /** A pixel of one of the pictures, which is named by its key. */
  @JSExport
  public void point(String picture, int x, int y) {
    pointedAt = picture;
    pointedX = x;
    pointedY = y;
    Debugger.RegisterWrite nearest = null;
    int distance = 8;
    for (Debugger.RegisterWrite write :
        picture.equals(BEAM.wireName()) ? writes : List.<Debugger.RegisterWrite>of()) {
      int own = Math.abs(write.dot() - x) + Math.abs(write.scanline() - y);
      if (own < distance) {
        distance = own;
        nearest = write;
      }
    }
    if (nearest != null) {
      workspace.goTo(nearest.position());
    }
  }

  @JSExport
  public void goToWrite(String step) {
    workspace.goTo(new CodePosition(workspace.frame(), Spelling.number(step, 10)));
  }

  Model model() {
    VideoMemory memory = new VideoMemory(workspace.probe().ppu());
    writes = workspace.debugger().registerWrites();
    List<Model> rows = new ArrayList<>();
    for (Debugger.RegisterWrite write :
        writes.subList(0, Math.min(writes.size(), MOST_WRITES_LISTED))) {
      String name =
          workspace.symbols().labelAt(write.address(), Places.unmirrored(write.address()));
      rows.add(
          Workspace.row(write.position().step())
              .put(SCANLINE, write.scanline())
              .put(DOT, write.dot())
              .put(LABEL, name == null ? Spelling.address(write.address()) : name)
              .put(VALUE, Spelling.hex(write.value(), 2))
              .put(TEXT, workspace.symbols().describeCode(write.code(), write.codePlace()))
              .put(STATE, write.position().equals(workspace.debugger().position()) ? "next" : ""));
    }
    String count = writes.size() == 1 ? "1 write" : writes.size() + " writes";
    return new Model()
        .put(PATTERNS, Workspace.rgba(memory.patterns(palette)))
        .put(PATTERN_NOTE, patternNote())
        .put(NAMETABLES, Workspace.rgba(withScroll(memory)))
        .put(NAME_NOTE, nameNote(memory))
        .put(SPRITES, Workspace.rgba(memory.sprites()))
        .put(SPRITE_NOTE, spriteNote(memory))
        .put(PALETTES, Workspace.rgba(memory.palettes()))
        .put(PALETTE_NOTE, paletteNote(memory))
        .put(BEAM, Workspace.rgba(beam()))
        .put(ROWS, rows)
        .put(
            TEXT,
            count
                + " in frame "
                + workspace.frame()
                + (rows.size() < writes.size()
                    ? ". The list has the first " + rows.size() + "."
                    : "."));
  }

  private String patternNote() {
    int address = VideoMemory.patternAt(pointedX, pointedY);
    return note(PATTERNS)
        ? "Tile $" + Spelling.hex(address >> 4, 2) + " at " + Spelling.address(address)
        : "Pick a tile.";
  }

  private String nameNote(VideoMemory memory) {
    int name = VideoMemory.nameAt(pointedX, pointedY);
    return !note(NAMETABLES)
        ? "The frame shows the scroll, at " + memory.scrollX() + ", " + memory.scrollY() + "."
        : Spelling.address(name)
            + " holds tile $"
            + Spelling.hex(memory.peek(name), 2)
            + ", in palette "
            + memory.paletteOf(name)
            + " from "
            + Spelling.address(VideoMemory.attributeOf(name));
  }

  private String spriteNote(VideoMemory memory) {
    if (!note(SPRITES)) {
      return "Pick a sprite.";
    }
    int number = VideoMemory.spriteAt(pointedX, pointedY);
    VideoMemory.Sprite sprite = memory.sprite(number);
    return "Sprite "
        + number
        + " at "
        + sprite.x()
        + ", "
        + sprite.y()
        + ": tile $"
        + Spelling.hex(sprite.tile(), 2)
        + ", palette "
        + sprite.palette()
        + (sprite.mirrored() ? ", mirrored" : "")
        + (sprite.upsideDown() ? ", upside down" : "")
        + (sprite.behind() ? ", behind the background" : "");
  }

  private String paletteNote(VideoMemory memory) {
    int index = 16 * pointedY + pointedX;
    return note(PALETTES)
        ? Spelling.address(0x3F00 + index)
            + " holds colour $"
            + Spelling.hex(memory.entry(index), 2)
        : "The background's are above the sprites'.";
  }

  private boolean note(WorkshopKey picture) {
    return pointedAt.equals(picture.wireName());
  }

  private static int[] withScroll(VideoMemory memory) {
    int[] pixels = memory.nametables();
    for (int y = 0; y < 240; y++) {
      for (int x = 0; x < 256; x += y < 2 || y >= 238 || x != 1 ? 1 : 253) {
        pixels[(memory.scrollY() + y) % 480 * 512 + (memory.scrollX() + x) % 512] =
            (x + y) / 4 % 2 == 0 ? 0xFFFFFFFF : 0xFF000000;
      }
    }
    return pixels;
  }

  /** A pixel for each dot of the frame: the picture dimmed, a mark for each write, and the beam. */
  private int[] beam() {
    NesGame game = workspace.probe().machine().game();
    int lines = game.region().lines() + game.setting(Setting.EXTRA_LINES);
    int[] picture = workspace.probe().machine().pixels();
    Ppu ppu = workspace.probe().ppu();
    int[] pixels = new int[DOTS * lines];
    for (int i = 0; i < pixels.length; i++) {
      int x = i % DOTS - 1;
      int y = i / DOTS;
      int dimmed = x >= 0 && x < 256 && y < 240 ? (picture[y * 256 + x] >> 2) & 0x3F3F3F : 0x2E2529;
      pixels[i] = 0xFF000000 | (y == ppu.line() || x + 1 == ppu.dot() ? 0x909090 : dimmed);
    }
    for (Debugger.RegisterWrite write : writes) {
      int colour =
          WRITE_COLOURS[
              write.address() < 0x4000 || write.address() == 0x4014
                  ? 0
                  : write.address() < 0x4020 ? 1 : 2];
      for (int i = 0; i < 9; i++) {
        pixels[
                Math.max(0, Math.min(lines - 1, write.scanline() - 1 + i / 3)) * DOTS
                    + Math.max(0, Math.min(DOTS - 1, write.dot() - 1 + i % 3))] =
            colour;
      }
    }
    return pixels;
  }
}
