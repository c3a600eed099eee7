package twinpad.nes.boards;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.BoardType;
import twinpad.nes.revision.Correction;

/** The registry of cartridge boards, by iNES mapper number. */
public final class Boards {
  public static final List<BoardType> ALL =
      List.of(
          type(0, "NROM"),
          type(1, "MMC1"),
          type(2, "UxROM"),
          type(3, "CNROM"),
          type(4, "MMC3, MMC6"),
          type(5, "MMC5", Mmc5Video.EXTRA_NAMETABLE_SIZE),
          type(7, "AxROM"),
          type(9, "MMC2"),
          type(10, "MMC4"),
          type(11, "Color Dreams"),
          type(13, "CPROM"),
          type(15, "K-1029 multicart"),
          type(16, "Bandai FCG, LZ93D50"),
          type(18, "Jaleco SS88006"),
          type(19, "Namco 163"),
          type(21, "Konami VRC4a, VRC4c"),
          type(22, "Konami VRC2a"),
          type(23, "Konami VRC2b, VRC4e, VRC4f"),
          type(24, "Konami VRC6a"),
          type(25, "Konami VRC2c, VRC4b, VRC4d"),
          type(26, "Konami VRC6b"),
          type(28, "Action 53"),
          type(30, "UNROM 512"),
          type(31, "NSF-style music album"),
          type(32, "Irem G-101"),
          type(33, "Taito TC0190"),
          type(34, "BNROM, NINA-001"),
          type(36, "TXC 01-22000-400"),
          type(37, "MMC3 multicart of three games"),
          type(38, "Bit Corp. PCI556"),
          type(41, "Caltron 6-in-1"),
          type(44, "MMC3 multicart of seven games"),
          type(45, "GA23C multicart"),
          type(46, "Rumble Station"),
          type(47, "MMC3 multicart of two games"),
          type(48, "Taito TC0690"),
          type(49, "MMC3 multicart of four games"),
          type(52, "Realtec 8213 multicart"),
          type(57, "GK multicart"),
          type(58, "NROM multicart"),
          type(60, "NROM multicart, switched by Reset"),
          type(61, "NROM multicart"),
          type(62, "NROM multicart"),
          type(64, "Tengen RAMBO-1"),
          type(65, "Irem H3001"),
          type(66, "GxROM"),
          type(67, "Sunsoft-3"),
          type(68, "Sunsoft-4"),
          type(69, "Sunsoft FME-7, 5B"),
          type(70, "Bandai 74161"),
          type(71, "Camerica"),
          type(72, "Jaleco JF-17"),
          type(73, "Konami VRC3"),
          type(74, "Waixing MMC3 with CHR RAM"),
          type(75, "Konami VRC1"),
          type(76, "Namco 3446"),
          type(77, "Irem LROG017", 0x800),
          type(78, "Jaleco JF-16, Irem IF-12"),
          type(79, "NINA-03, NINA-06"),
          type(80, "Taito X1-005"),
          type(82, "Taito X1-017, reordered"),
          type(85, "Konami VRC7"),
          type(86, "Jaleco JF-13"),
          type(87, "Jaleco JF-05"),
          type(88, "Namco 3443"),
          type(89, "Sunsoft-2 with one screen"),
          type(92, "Jaleco JF-19"),
          type(93, "Sunsoft-2"),
          type(94, "UN1ROM"),
          type(95, "Namco 3425"),
          type(96, "Bandai Oeka Kids"),
          type(97, "Irem TAM-S1"),
          type(99, "Vs. System"),
          type(105, "NES-EVENT"),
          type(111, "GTROM"),
          type(113, "NINA-06 multicart"),
          type(118, "TxSROM"),
          type(119, "TQROM"),
          type(138, "Sachen 8259B"),
          type(139, "Sachen 8259C"),
          type(140, "Jaleco JF-11"),
          type(141, "Sachen 8259A"),
          type(144, "AGCI 50282"),
          type(146, "Sachen 3015, as NINA-06"),
          type(148, "Sachen SA-008-A, Tengen 800008"),
          type(151, "Konami VRC1 in the Vs. System"),
          type(152, "Bandai 74161 with one screen"),
          type(153, "Bandai LZ93D50 with RAM"),
          type(154, "Namco 3453"),
          type(155, "MMC1A"),
          type(156, "Daou DIS23C01"),
          type(157, "Bandai Datach"),
          type(158, "Tengen RAMBO-1 with nametable control"),
          type(159, "Bandai LZ93D50 with X24C01"),
          type(163, "Nanjing FC-001"),
          type(168, "RacerMate"),
          type(177, "BNROM with RAM and mirroring"),
          type(178, "Waixing FS305"),
          type(180, "UNROM 7408"),
          type(184, "Sunsoft-1"),
          type(185, "CNROM with copy protection"),
          type(188, "Bandai Karaoke Studio"),
          type(189, "TXC Thunder Warrior"),
          type(191, "Waixing MMC3 with CHR RAM"),
          type(192, "Waixing MMC3 with CHR RAM"),
          type(193, "NTDEC TC-112"),
          type(194, "Waixing MMC3 with CHR RAM"),
          type(200, "NROM multicart"),
          type(201, "NROM multicart"),
          type(202, "NROM multicart"),
          type(203, "NROM multicart"),
          type(205, "MMC3 multicart"),
          type(206, "Namco 108"),
          type(207, "Taito X1-005 with nametable control"),
          type(210, "Namco 175, 340"),
          type(212, "NROM multicart"),
          type(213, "NROM multicart"),
          type(218, "Magic Floor"),
          type(225, "NROM multicart"),
          type(226, "NROM multicart"),
          type(227, "UNROM multicart"),
          type(228, "Active Enterprises"),
          type(229, "NROM multicart"),
          type(231, "NROM multicart"),
          type(232, "Camerica Quattro"),
          type(234, "Maxi 15"),
          type(241, "BNROM with RAM"),
          type(242, "UNROM multicart"),
          type(245, "Waixing F003"),
          type(255, "NROM multicart"),
          type(552, "Taito X1-017"));

  private Boards() {}

  private static BoardType type(int mapper, String name) {
    return type(mapper, name, 0);
  }

  private static BoardType type(int mapper, String name, int extraNametableSize) {
    return new BoardType(mapper, name, slot -> build(mapper, slot), extraNametableSize);
  }

  /**
   * One switch, because a constructor reference for each board is a class more in every download.
   */
  private static Board build(int mapper, Board.Slot slot) {
    return switch (mapper) {
      case 0 -> new Nrom(slot);
      case 1, 155 -> new Mmc1(slot);
      case 2 -> new Uxrom(slot);
      case 3 -> new Cnrom(slot);
      case 4 -> mmc3(slot);
      case 5 -> new Mmc5(slot);
      case 7 -> new Axrom(slot);
      case 9, 10 -> new Mmc2(slot);
      case 11, 144 -> new ColorDreams(slot);
      case 13 -> new Cprom(slot);
      case 15, 227, 242 -> new UnromMulticart(slot);
      case 16, 153, 157, 159 -> new BandaiFcg(slot);
      case 18 -> new JalecoSs88006(slot);
      case 19 -> new Namco163(slot);
      case 21, 22, 23, 25 -> new Vrc4(slot);
      case 24, 26 -> new Vrc6(slot);
      case 28 -> new Action53(slot);
      case 30 -> new Unrom512(slot);
      case 31 -> new MusicAlbum(slot);
      case 32 -> new IremG101(slot);
      case 33 -> new TaitoTc0190(slot);
      case 34 -> slot.spec().submapper() == 1 ? new Nina001(slot) : new Bnrom(slot);
      case 36 -> new Txc22000(slot);
      case 37, 47 -> new Mmc3Multicart(slot);
      case 38 -> new BitCorp(slot);
      case 41 -> new Caltron(slot);
      case 44, 45, 49, 52, 205 -> new Mmc3OuterBanks(slot);
      case 46, 57, 60, 226 -> new TwoLatchMulticart(slot);
      case 48 -> new TaitoTc0690(slot);
      case 58, 61, 62, 200, 201, 202, 203, 212, 213, 225, 229, 231, 255 -> new NromMulticart(slot);
      case 64, 158 -> new Rambo1(slot);
      case 65 -> new IremH3001(slot);
      case 66 -> new Gxrom(slot);
      case 67 -> new Sunsoft3(slot);
      case 68 -> new Sunsoft4(slot);
      case 69 -> new Fme7(slot);
      case 70, 152 -> new Bandai74161(slot);
      case 71 -> new Camerica(slot);
      case 72, 92 -> new JalecoJf17(slot);
      case 73 -> new Vrc3(slot);
      case 74, 191, 192, 194, 245 -> new WaixingMmc3(slot);
      case 75, 151 -> new Vrc1(slot);
      case 76, 88, 95, 154, 206 -> new Namco108(slot);
      case 77 -> new IremLrog017(slot);
      case 78 -> new JalecoJf16(slot);
      case 79, 113, 146 -> new Nina03(slot);
      case 80, 207 -> new TaitoX1005(slot);
      case 82, 552 -> new TaitoX1017(slot);
      case 85 -> new Vrc7(slot);
      case 86 -> new JalecoJf13(slot);
      case 87 -> new JalecoJf05(slot);
      case 89, 93 -> new Sunsoft2(slot);
      case 94 -> new Un1rom(slot);
      case 96 -> new OekaKids(slot);
      case 97 -> new IremTamS1(slot);
      case 99 -> new VsBoard(slot);
      case 105 -> new NesEvent(slot);
      case 111 -> new Gtrom(slot);
      case 118 -> new Txsrom(slot);
      case 119 -> new Tqrom(slot);
      case 138, 139, 141 -> new Sachen8259(slot);
      case 140 -> new JalecoJf11(slot);
      case 148 -> new Sachen008(slot);
      case 156 -> new Daou(slot);
      case 163 -> new Nanjing(slot);
      case 168 -> new RacerMate(slot);
      case 177, 241 -> new Bnrom(slot);
      case 178 -> new WaixingFs305(slot);
      case 180 -> new Unrom7408(slot);
      case 184 -> new Sunsoft1(slot);
      case 185 -> new ProtectedCnrom(slot);
      case 188 -> new KaraokeStudio(slot);
      case 189 -> new ThunderWarrior(slot);
      case 193 -> new NtdecTc112(slot);
      case 210 -> new Namco175(slot);
      case 218 -> new MagicFloor(slot);
      case 228 -> new ActiveEnterprises(slot);
      case 232 -> new CamericaQuattro(slot);
      case 234 -> new Maxi15(slot);
      default -> throw new IllegalArgumentException("Mapper " + mapper + " has no board.");
    };
  }

  private static Board mmc3(Board.Slot slot) {
    int variant = slot.spec().submapper();
    if (variant == 3 && slot.revision().has(Correction.MC_ACC_COUNTS_FALLS)) {
      return new McAcc(slot);
    }
    return variant == 1 ? new Mmc6(slot) : new Mmc3(slot);
  }

  public static boolean has(int mapper) {
    return lookUp(mapper) != null;
  }

  public static BoardType find(int mapper) throws BadInputException {
    BoardType type = lookUp(mapper);
    if (type == null) {
      throw new BadInputException(
          "This game's cartridge uses mapper " + mapper + ", which Twinpad does not support.");
    }
    return type;
  }

  private static @Nullable BoardType lookUp(int mapper) {
    for (BoardType type : ALL) {
      if (type.mapper() == mapper) {
        return type;
      }
    }
    return null;
  }
}
