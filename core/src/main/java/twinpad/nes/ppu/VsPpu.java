package twinpad.nes.ppu;

import java.util.List;

/**
 * What sets the Vs. System's PPUs apart, each of which keeps games from running in another's
 * cabinet (NESdev wiki, "PPU palettes"). A type is a value of {@link Setting#VS_PPU}.
 */
public final class VsPpu {
  /** The types' names from 1 on. The 2C03 came in four packages that act alike. */
  public static final List<String> NAMES =
      List.of(
          "2c03",
          "2c03",
          "2c04-0001",
          "2c04-0002",
          "2c04-0003",
          "2c04-0004",
          "2c03",
          "2c03",
          "2c05-01",
          "2c05-02",
          "2c05-03",
          "2c05-04",
          "2c05-05");

  private static final int FIRST_2C04 = 3;
  private static final int FIRST_2C05 = 9;
  private static final int COLOURS = 64;
  private static final int BLACK = 0x0F;

  /** Each 2C04 shuffles the colours. These are the home console's that look most like them. */
  private static final String SHUFFLES =
      "352316221C092D152000270504280820213707293C323612282B0F063D002401"
          + "0131332A2C0C1B140F0734061302260F0F19100A390337170A110B2D3825183A"
          + "0F2718393A251C311613383420233C0B0A21063D1B2906222D24012B32080F03"
          + "043626331107100214280009120F2820372D2A170C0115190F2C073735050A00"
          + "14253A100B203109010F3608153D373C221C05121918171B00030F0216063435"
          + "230A01372D2726202904212411000F072C063933072A282D0A0F3238132B280C"
          + "18031C280F35011710072A0136370B39250612340F2D0626371B2219040F3A21"
          + "050A0702131400150C3D110A2D38002433200816282B203C0F27233129322C09";

  private VsPpu() {}

  /** For each colour of this type, the home console's. */
  static int[] colours(int type) {
    int[] colours = new int[COLOURS];
    int shuffle = 2 * COLOURS * (type - FIRST_2C04);
    for (int colour = 0; colour < COLOURS; colour++) {
      int at = shuffle + 2 * colour;
      if (shuffle >= 0 && at < SHUFFLES.length()) {
        colours[colour] = Integer.parseInt(SHUFFLES.substring(at, at + 2), 16);
      } else {
        colours[colour] = type != 0 && (colour & 15) == 13 ? BLACK : colour;
      }
    }
    return colours;
  }

  /** A 2C05 has $2000 and $2001 the other way round, and signs what $2002 gives. */
  static boolean is2C05(int type) {
    return type >= FIRST_2C05;
  }

  static int signature(int type) {
    return switch (type - FIRST_2C05) {
      case 0, 3 -> 0x1B;
      case 1 -> 0x3D;
      case 2 -> 0x1C;
      default -> 0;
    };
  }
}
