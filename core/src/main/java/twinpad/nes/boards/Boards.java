package twinpad.nes.boards;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.nes.cartridge.BoardType;

/** The registry of cartridge boards, by iNES mapper number. */
public final class Boards {
  public static final List<BoardType> ALL =
      List.of(
          new BoardType(0, "NROM", Nrom::new),
          new BoardType(1, "MMC1", Mmc1::new),
          new BoardType(2, "UxROM", Uxrom::new),
          new BoardType(3, "CNROM", Cnrom::new),
          new BoardType(
              4,
              "MMC3, MMC6",
              slot -> slot.spec().submapper() == 1 ? new Mmc6(slot) : new Mmc3(slot)),
          new BoardType(5, "MMC5", Mmc5::new, Mmc5Video.EXTRA_NAMETABLE_SIZE),
          new BoardType(7, "AxROM", Axrom::new),
          new BoardType(9, "MMC2", Mmc2::new),
          new BoardType(10, "MMC4", Mmc2::new),
          new BoardType(11, "Color Dreams", ColorDreams::new),
          new BoardType(13, "CPROM", Cprom::new),
          new BoardType(16, "Bandai FCG, LZ93D50", BandaiFcg::new),
          new BoardType(18, "Jaleco SS88006", JalecoSs88006::new),
          new BoardType(19, "Namco 163", Namco163::new),
          new BoardType(21, "Konami VRC4a, VRC4c", Vrc4::new),
          new BoardType(22, "Konami VRC2a", Vrc4::new),
          new BoardType(23, "Konami VRC2b, VRC4e, VRC4f", Vrc4::new),
          new BoardType(24, "Konami VRC6a", Vrc6::new),
          new BoardType(25, "Konami VRC2c, VRC4b, VRC4d", Vrc4::new),
          new BoardType(26, "Konami VRC6b", Vrc6::new),
          new BoardType(28, "Action 53", Action53::new),
          new BoardType(30, "UNROM 512", Unrom512::new),
          new BoardType(31, "NSF-style music album", MusicAlbum::new),
          new BoardType(32, "Irem G-101", IremG101::new),
          new BoardType(33, "Taito TC0190", TaitoTc0190::new),
          new BoardType(
              34,
              "BNROM, NINA-001",
              slot -> slot.spec().submapper() == 1 ? new Nina001(slot) : new Bnrom(slot)),
          new BoardType(37, "MMC3 multicart of three games", Mmc3Multicart::new),
          new BoardType(47, "MMC3 multicart of two games", Mmc3Multicart::new),
          new BoardType(48, "Taito TC0690", TaitoTc0690::new),
          new BoardType(64, "Tengen RAMBO-1", Rambo1::new),
          new BoardType(65, "Irem H3001", IremH3001::new),
          new BoardType(66, "GxROM", Gxrom::new),
          new BoardType(67, "Sunsoft-3", Sunsoft3::new),
          new BoardType(68, "Sunsoft-4", Sunsoft4::new),
          new BoardType(69, "Sunsoft FME-7, 5B", Fme7::new),
          new BoardType(70, "Bandai 74161", Bandai74161::new),
          new BoardType(71, "Camerica", Camerica::new),
          new BoardType(72, "Jaleco JF-17", JalecoJf17::new),
          new BoardType(73, "Konami VRC3", Vrc3::new),
          new BoardType(75, "Konami VRC1", Vrc1::new),
          new BoardType(76, "Namco 3446", Namco108::new),
          new BoardType(77, "Irem LROG017", IremLrog017::new, 0x800),
          new BoardType(78, "Jaleco JF-16, Irem IF-12", JalecoJf16::new),
          new BoardType(79, "NINA-03, NINA-06", Nina03::new),
          new BoardType(80, "Taito X1-005", TaitoX1005::new),
          new BoardType(82, "Taito X1-017, reordered", TaitoX1017::new),
          new BoardType(85, "Konami VRC7", Vrc7::new),
          new BoardType(86, "Jaleco JF-13", JalecoJf13::new),
          new BoardType(87, "Jaleco JF-05", JalecoJf05::new),
          new BoardType(88, "Namco 3443", Namco108::new),
          new BoardType(89, "Sunsoft-2 with one screen", Sunsoft2::new),
          new BoardType(92, "Jaleco JF-19", JalecoJf17::new),
          new BoardType(93, "Sunsoft-2", Sunsoft2::new),
          new BoardType(94, "UN1ROM", Un1rom::new),
          new BoardType(95, "Namco 3425", Namco108::new),
          new BoardType(97, "Irem TAM-S1", IremTamS1::new),
          new BoardType(105, "NES-EVENT", NesEvent::new),
          new BoardType(111, "GTROM", Gtrom::new),
          new BoardType(113, "NINA-06 multicart", Nina03::new),
          new BoardType(118, "TxSROM", Txsrom::new),
          new BoardType(119, "TQROM", Tqrom::new),
          new BoardType(140, "Jaleco JF-11", JalecoJf11::new),
          new BoardType(152, "Bandai 74161 with one screen", Bandai74161::new),
          new BoardType(153, "Bandai LZ93D50 with RAM", BandaiFcg::new),
          new BoardType(154, "Namco 3453", Namco108::new),
          new BoardType(155, "MMC1A", Mmc1::new),
          new BoardType(159, "Bandai LZ93D50 with X24C01", BandaiFcg::new),
          new BoardType(180, "UNROM 7408", Unrom7408::new),
          new BoardType(184, "Sunsoft-1", Sunsoft1::new),
          new BoardType(185, "CNROM with copy protection", ProtectedCnrom::new),
          new BoardType(206, "Namco 108", Namco108::new),
          new BoardType(207, "Taito X1-005 with nametable control", TaitoX1005::new),
          new BoardType(210, "Namco 175, 340", Namco175::new),
          new BoardType(232, "Camerica Quattro", CamericaQuattro::new),
          new BoardType(552, "Taito X1-017", TaitoX1017::new));

  private Boards() {}

  public static BoardType find(int mapper) throws BadInputException {
    for (BoardType type : ALL) {
      if (type.mapper() == mapper) {
        return type;
      }
    }
    throw new BadInputException(
        "This game's cartridge uses mapper " + mapper + ", which Twinpad does not support.");
  }
}
