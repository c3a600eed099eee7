package twinpad.nes.rom;

import java.util.List;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.controllers.Controllers;

/**
 * What a ROM file holds.
 *
 * @param file the iNES file, out of any archive; or a {@link DiskImage} with its BIOS
 * @param content PRG ROM and then CHR ROM
 * @param trainer 512 bytes that a copier loaded at $7000, or none
 * @param corrections what was assumed or mended because the header is old or wrong, a sentence each
 * @param cartridge the title under which the cartridge table knows it; empty if it does not
 * @param ram what the console's RAM should hold at power-on
 */
@SuppressWarnings(
    "ArrayRecordComponent") // Megabytes that are shared, and never compared or changed.
public record Rom(
    String title,
    byte[] file,
    byte[] content,
    byte[] trainer,
    BoardSpec board,
    Region region,
    Controllers controllers,
    List<String> corrections,
    String cartridge,
    SettingValues settings,
    PowerOnRam ram) {
  /** One that the cartridge table does not know. */
  public Rom(
      String title,
      byte[] file,
      byte[] content,
      byte[] trainer,
      BoardSpec board,
      Region region,
      Controllers controllers,
      List<String> corrections) {
    this(
        title,
        file,
        content,
        trainer,
        board,
        region,
        controllers,
        corrections,
        "",
        SettingValues.NONE,
        PowerOnRam.ZEROS);
  }

  /** Whether this is a game for the Disk System. */
  public boolean isDisk() {
    return DiskImage.recognises(file);
  }

  /** Whether this is a Vs. System game that needs two consoles. */
  public boolean isDualSystem() {
    return settings.get(Setting.VS_HARDWARE) >= Header.DUAL_SYSTEM;
  }
}
