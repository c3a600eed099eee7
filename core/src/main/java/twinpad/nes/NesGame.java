package twinpad.nes;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.nes.apu.Voice;
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.BoardType;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.rom.Patches;
import twinpad.nes.rom.Rom;
import twinpad.nes.rom.RomFiles;

/** A NES game with its board, region, controllers and cheats. Immutable. */
public final class NesGame implements Game {
  private static final int TRAINER_OFFSET = 0x1000;

  private final Rom rom;
  private final BoardType type;
  private final Setup setup;
  private final GameId id;

  private NesGame(Rom rom, Bytes digest, BoardType type, Setup setup) {
    this.rom = rom;
    this.type = type;
    this.setup = setup;
    id = new GameId(digest, setup.encode());
  }

  /** Opens a ROM, or a zip that holds one. The name gives the title and can hint at the region. */
  public static NesGame open(String fileName, byte[] file) throws BadInputException {
    return of(RomFiles.read(fileName, file));
  }

  /** Opens the ROM of this name in a zip that holds several. */
  public static NesGame open(String fileName, byte[] zip, String entryName)
      throws BadInputException {
    return of(RomFiles.read(fileName, zip, entryName));
  }

  private static NesGame of(Rom rom) throws BadInputException {
    Setup setup = new Setup(rom.board(), rom.region(), rom.controllers(), List.of());
    return new NesGame(rom, Sha256.of(rom.content()), Boards.find(rom.board().mapper()), setup);
  }

  @Override
  public GameId id() {
    return id;
  }

  @Override
  public String title() {
    return rom.title();
  }

  @Override
  public byte[] file() {
    return rom.file().clone();
  }

  /** PRG ROM and then CHR ROM, which is what other emulators' checksums cover. */
  public byte[] content() {
    return rom.content().clone();
  }

  public Region region() {
    return setup.region();
  }

  public Controllers controllers() {
    return setup.controllers();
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

  public boolean hasBattery() {
    return setup.board().battery();
  }

  /** What was assumed or mended because the header is old or wrong, a sentence each. */
  public List<String> corrections() {
    return rom.corrections();
  }

  /**
   * Applies an IPS, BPS or UPS patch. The result is another game, with its own digest and so its
   * own saves. It keeps the cheats, and a region or controllers that the player chose.
   */
  public NesGame withPatch(String patchName, byte[] patch) throws BadInputException {
    NesGame patched = of(Patches.apply(rom, patchName, patch)).withCheats(cheats());
    patched = region() == rom.region() ? patched : patched.withRegion(region());
    return controllers() == rom.controllers() ? patched : patched.withControllers(controllers());
  }

  public NesGame withRegion(Region region) {
    return with(type, new Setup(board(), region, controllers(), cheats()));
  }

  public NesGame withControllers(Controllers controllers) {
    return with(type, new Setup(board(), region(), controllers, cheats()));
  }

  public NesGame withCheats(List<Cheat> cheats) throws BadInputException {
    if (cheats.size() > Setup.MAX_CHEATS) {
      throw new BadInputException("A game can have at most " + Setup.MAX_CHEATS + " cheats.");
    }
    return with(type, new Setup(board(), region(), controllers(), List.copyOf(cheats)));
  }

  @Override
  public NesGame withSetup(Bytes encoded) throws BadInputException {
    Setup other = Setup.decode(encoded);
    if (other.board().prgRomSize() != board().prgRomSize()
        || other.board().chrRomSize() != board().chrRomSize()) {
      throw new BadInputException(
          "This was made with a differently sized copy of " + title() + ".");
    }
    return with(Boards.find(other.board().mapper()), other);
  }

  private NesGame with(BoardType otherType, Setup other) {
    return new NesGame(rom, id.digest(), otherType, other);
  }

  @Override
  public double framesPerSecond() {
    return region().framesPerSecond();
  }

  @Override
  public long addControls(long input, int seat, int controls) {
    return InputWord.add(input, seat, controls);
  }

  @Override
  public Nes powerOn() {
    return new Nes(this);
  }

  Cartridge newCartridge(Voice voice) {
    Cartridge cartridge = new Cartridge(type, board(), rom.content(), cheats(), voice);
    for (int i = 0; i < rom.trainer().length && board().prgRamSize() > 0; i++) {
      cartridge.chips.prgRam.write(TRAINER_OFFSET + i, rom.trainer()[i]);
    }
    return cartridge;
  }
}
