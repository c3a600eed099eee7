package twinpad.nes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.nes.apu.Voice;
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.BoardType;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.disk.DiskSystem;
import twinpad.nes.ppu.Picture;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.ReleasedFields;
import twinpad.nes.revision.Revision;
import twinpad.nes.rom.DiskImage;
import twinpad.nes.rom.Patches;
import twinpad.nes.rom.Rom;
import twinpad.nes.rom.RomFiles;
import twinpad.state.StateLayout;

/** A NES game with its board, region, console, controllers, cheats and revision. Immutable. */
public final class NesGame implements Game {
  private static final int TRAINER_OFFSET = 0x1000;

  private final Rom rom;
  private final BoardType type;
  private final Setup setup;
  private final Bytes digest;
  private final StateLayout layout;
  private final NesButtons buttons;

  /** Null for the ordinary bus. It is no part of the identity. */
  private final @Nullable Wiring wiring;

  /** The game as its file describes it. Null if this is that game. */
  private final @Nullable NesGame asOpened;

  // Both are worked out when first needed, since a guess runs the game.
  private @Nullable ConsoleModel guessedModel;
  private @Nullable GameId id;

  private NesGame(
      Rom rom,
      Bytes digest,
      BoardType type,
      Setup setup,
      @Nullable NesGame asOpened,
      @Nullable Wiring wiring) {
    this.wiring = wiring;
    this.rom = rom;
    this.type = type;
    this.setup = setup;
    this.digest = digest;
    this.asOpened = asOpened;
    buttons = new NesButtons(setup.controllers(), diskSides(), isArcade(), setup.revision());
    layout = ReleasedFields.layout(setup.revision(), setup.board().mapper());
  }

  /**
   * Opens a ROM, or an archive that holds one. The name gives the title and can hint at the region.
   */
  public static NesGame open(String fileName, byte[] file) throws BadInputException {
    return of(RomFiles.read(fileName, file));
  }

  /** Opens the ROM of this name in an archive that holds several. */
  public static NesGame open(String fileName, byte[] zip, String entryName)
      throws BadInputException {
    return of(RomFiles.read(fileName, zip, entryName));
  }

  /** The way back from code that knows no console, for a game that this class opened. */
  public static NesGame from(Game game) {
    if (game instanceof NesGame nes) {
      return nes;
    }
    throw new IllegalArgumentException(game.title() + " is not a NES game.");
  }

  public static NesGame of(Rom rom) throws BadInputException {
    if (rom.isDualSystem()) {
      throw new BadInputException(
          (rom.cartridge().isEmpty() ? rom.title() : rom.cartridge())
              + " is for the Vs. DualSystem, which has two consoles and two screens. Twinpad plays only the Vs. games for one screen.");
    }
    boolean plain = !rom.isDisk() && rom.settings().get(Setting.VS_PPU) == 0;
    Setup setup =
        new Setup(
            rom.board(),
            rom.region(),
            rom.controllers(),
            List.of(),
            Revision.LATEST,
            plain ? null : ConsoleModel.FAMICOM,
            rom.ram(),
            rom.settings());
    return new NesGame(rom, Sha256.of(rom.content()), typeOf(rom, rom.board()), setup, null, null);
  }

  private static BoardType typeOf(Rom rom, BoardSpec board) throws BadInputException {
    return rom.isDisk() ? DiskSystem.TYPE : Boards.find(board.mapper());
  }

  @Override
  public GameId id() {
    GameId known = id;
    if (known == null) {
      known = new GameId(digest, setup.withModel(model()).encode());
      id = known;
    }
    return known;
  }

  @Override
  public String title() {
    return rom.title();
  }

  @Override
  public byte[] file() {
    return rom.file().clone();
  }

  /** PRG ROM and then CHR ROM, which is what other emulators' checksums of a cartridge cover. */
  public byte[] content() {
    return rom.content().clone();
  }

  public Region region() {
    return setup.region();
  }

  public Controllers controllers() {
    return setup.controllers();
  }

  /** The console that the game runs on: a NES, unless it was chosen or the game needs a Famicom. */
  public ConsoleModel model() {
    if (!has(Correction.PPU_WARM_UP)) {
      return ConsoleModel.NES;
    }
    ConsoleModel chosen = setup.model();
    return chosen != null ? chosen : opened().guessModel();
  }

  private NesGame opened() {
    return asOpened == null ? this : asOpened;
  }

  private ConsoleModel guessModel() {
    ConsoleModel known = guessedModel;
    if (known == null) {
      known = ModelGuess.of(this);
      guessedModel = known;
    }
    return known;
  }

  public List<Cheat> cheats() {
    return setup.cheats();
  }

  public BoardSpec board() {
    return setup.board();
  }

  public String boardName() {
    return type.name();
  }

  @Override
  public boolean hasBattery() {
    return setup.board().battery();
  }

  /**
   * What was assumed or mended because the header is old or wrong, and any device that is lacking,
   * a sentence each.
   */
  public List<String> corrections() {
    List<String> sentences = new ArrayList<>(rom.corrections());
    int mapper = board().mapper();
    if (mapper == 157 || mapper == 168) {
      sentences.add(
          "This game runs without its " + (mapper == 157 ? "barcode reader." : "exercise bike."));
    }
    return sentences;
  }

  /** The title under which the cartridge table knows the game; empty if it does not. */
  public String cartridge() {
    return rom.cartridge();
  }

  /** What the console's RAM holds at power-on. */
  public PowerOnRam powerOnRam() {
    return setup.revision().equals(Revision.FIRST) ? PowerOnRam.ZEROS : setup.ram();
  }

  public NesGame withPowerOnRam(PowerOnRam ram) {
    return with(type, setup.withRam(ram));
  }

  /** The first revision has no settings: all are 0 there. */
  public int setting(Setting setting) {
    return settings().get(setting);
  }

  SettingValues settings() {
    return setup.revision().equals(Revision.FIRST) ? SettingValues.NONE : setup.settings();
  }

  /** Whether the game runs on the Vs. System. */
  public boolean isArcade() {
    return setting(Setting.VS_PPU) != 0;
  }

  /** Whether a player has reason to choose this setting. */
  public boolean offers(Setting setting) {
    return !setup.revision().equals(Revision.FIRST)
        && switch (setting) {
          case MANUAL_SIDES -> diskSides() > 0;
          case EXTRA_LINES, SCATTERED_INPUT -> true;
          case BLANK_SAVE_ONES -> false;
          case VS_PPU, VS_HARDWARE, DIP_SWITCHES, SWAPPED_PADS -> isArcade();
        };
  }

  /** A value outside the setting's range becomes the nearest one inside. */
  public NesGame withSetting(Setting setting, int value) {
    return with(type, setup.withSettings(setup.settings().with(setting, value)));
  }

  @Override
  public int diskSides() {
    return rom.isDisk() ? DiskImage.sidesIn(rom.content().length) : 0;
  }

  /** Whether Reset starts the PPU at the top of the picture, as power-on does. */
  public boolean resetMovesBeam() {
    return has(Correction.PPU_WARM_UP) && model() == ConsoleModel.NES;
  }

  private boolean has(Correction correction) {
    return setup.revision().has(correction);
  }

  /**
   * Applies an IPS, BPS or UPS patch. The result is another game, with its own digest and so its
   * own saves. It keeps the cheats, and all of this set-up that the patch does not change in the
   * header.
   */
  public NesGame withPatch(String patchName, byte[] patch) throws BadInputException {
    Rom before = Patches.asWritten(rom);
    Rom after = Patches.apply(before, patchName, patch);
    NesGame patched = of(after);
    BoardSpec board = Patches.inherit(before.board(), after.board(), board());
    Setup inherited =
        new Setup(
            board,
            after.region() == before.region() || region() != rom.region()
                ? region()
                : after.region(),
            after.controllers() == before.controllers() || controllers() != rom.controllers()
                ? controllers()
                : after.controllers(),
            cheats(),
            Revision.LATEST,
            isArcade() ? ConsoleModel.FAMICOM : patched.setup.model(),
            setup.ram(),
            after.settings().equals(before.settings()) ? setup.settings() : after.settings());
    return new NesGame(after, patched.digest, typeOf(after, board), inherited, null, wiring);
  }

  public NesGame withRegion(Region region) {
    return with(type, setup.withRegion(region));
  }

  public NesGame withControllers(Controllers controllers) {
    return with(type, setup.withControllers(controllers));
  }

  public NesGame withCheats(List<Cheat> cheats) throws BadInputException {
    if (cheats.size() > Setup.MAX_CHEATS) {
      throw new BadInputException("A game can have at most " + Setup.MAX_CHEATS + " cheats.");
    }
    return with(type, setup.withCheats(cheats));
  }

  public NesGame withModel(ConsoleModel model) {
    return with(type, setup.withModel(model));
  }

  /** The same game under the rules of an earlier release, or of this one. */
  public NesGame withRevision(Revision revision) {
    return revision.equals(setup.revision()) ? this : with(type, setup.withRevision(revision));
  }

  @Override
  public NesGame withLatestRevision() {
    return withRevision(Revision.LATEST);
  }

  @Override
  public int revision() {
    return setup.revision().number();
  }

  @Override
  public NesGame withSetup(Bytes encoded) throws BadInputException {
    Setup other = Setup.decode(encoded);
    if (other.board().prgRomSize() != board().prgRomSize()
        || other.board().chrRomSize() != board().chrRomSize()) {
      throw new BadInputException(
          "This was made with a differently sized copy of " + title() + ".");
    }
    return with(typeOf(rom, other.board()), other);
  }

  /** The settings of a movie of another build of this game, whose board may have been another. */
  public NesGame withSetupOfOtherBuild(Bytes encoded) throws BadInputException {
    return with(type, Setup.decode(encoded).withBoard(board()));
  }

  private NesGame with(BoardType otherType, Setup other) {
    return new NesGame(rom, digest, otherType, other, opened(), wiring);
  }

  NesGame withWiring(Wiring other) {
    return new NesGame(rom, digest, type, setup, opened(), other);
  }

  @Nullable Wiring wiring() {
    return wiring;
  }

  @Override
  public double framesPerSecond() {
    return region().framesPerSecond();
  }

  @Override
  public long addControls(long input, int seat, int controls) {
    return buttons.add(input, seat, controls);
  }

  @Override
  public Buttons buttons() {
    return buttons;
  }

  @Override
  public int pictureWidth() {
    return Picture.WIDTH;
  }

  @Override
  public int pictureHeight() {
    return Picture.HEIGHT;
  }

  @Override
  public Nes powerOn() {
    return new Nes(this, setup.revision(), wiring);
  }

  StateLayout layout() {
    return layout;
  }

  Cartridge newCartridge(Voice voice) {
    Cartridge cartridge =
        new Cartridge(type, board(), rom.content(), cheats(), voice, setup.revision(), settings());
    if (setting(Setting.BLANK_SAVE_ONES) != 0) {
      PowerOnRam.ONES.fill(cartridge.chips.prgRam);
    }
    for (int i = 0; i < rom.trainer().length && board().prgRamSize() > 0; i++) {
      cartridge.chips.prgRam.write(TRAINER_OFFSET + i, rom.trainer()[i]);
    }
    powerOnRam().fill(cartridge.chips.ram);
    return cartridge;
  }
}
