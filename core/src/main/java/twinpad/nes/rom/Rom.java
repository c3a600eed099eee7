package twinpad.nes.rom;

import twinpad.nes.Region;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.controllers.Controllers;

/**
 * What a ROM file holds.
 *
 * @param file the iNES file, out of any zip
 * @param content PRG ROM and then CHR ROM
 */
@SuppressWarnings(
    "ArrayRecordComponent") // Megabytes that are shared, and never compared or changed.
public record Rom(
    String title,
    byte[] file,
    byte[] content,
    BoardSpec board,
    Region region,
    Controllers controllers) {}
