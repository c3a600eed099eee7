package twinpad.golden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.forensics.TraceWriter;
import twinpad.nes.InputWord;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.BoardType;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.ppu.Palette;
import twinpad.state.Snapshot;

/**
 * A line of a {@code boards.tsv}: a program on a board, and the hashes of its frames. It uses only
 * what the first release had, so any release's jar can make its own table with {@link #main}.
 *
 * @param setup the game's settings as its identity encodes them, in hex
 */
record BoardRun(String program, int mapper, int submapper, String setup) {
  static final String HEADING = "program\tmapper\tsubmapper\tsetup\tframe 3\tall frames\tpictures";

  private static final int FRAMES = 14;
  private static final int RESET_FRAME = 11;
  private static final int SUBMAPPERS = 6;

  static BoardRun parse(String line) {
    String[] cells = line.split("\t", -1);
    return new BoardRun(cells[0], Integer.parseInt(cells[1]), Integer.parseInt(cells[2]), cells[3]);
  }

  /** Prints the table for the jar on the class path. Run it in the folder {@code core}. */
  public static void main(String[] arguments) throws BadInputException {
    System.out.println(HEADING);
    for (BoardType board : Boards.ALL) {
      for (String program : List.of("chips", "banks")) {
        for (BoardRun run : variants(program, board.mapper())) {
          System.out.println(run.line());
        }
      }
    }
    for (Region region : Region.values()) {
      for (Controllers controllers : Controllers.values()) {
        NesGame game = open("chips", 4, 0).withRegion(region).withControllers(controllers);
        System.out.println(new BoardRun("chips", 4, 0, game.id().setup().hex()).line());
      }
    }
  }

  /** The submappers on which the program runs differently. */
  private static List<BoardRun> variants(String program, int mapper) {
    Set<String> seen = new HashSet<>();
    List<BoardRun> runs = new ArrayList<>();
    for (int submapper = 0; submapper < SUBMAPPERS; submapper++) {
      try {
        String setup = open(program, mapper, submapper).id().setup().hex();
        BoardRun run = new BoardRun(program, mapper, submapper, setup);
        if (seen.add(run.hashes())) {
          runs.add(run);
        }
      } catch (BadInputException unsupported) {
        System.err.println(mapper + "." + submapper + " is left out: " + unsupported.getMessage());
      }
    }
    return runs;
  }

  private static NesGame open(String program, int mapper, int submapper) throws BadInputException {
    return NesGame.open("Golden.nes", GoldenRom.of(program, mapper, submapper));
  }

  NesGame game() throws BadInputException {
    return open(program, mapper, submapper).withSetup(Bytes.copyOf(HexFormat.of().parseHex(setup)));
  }

  String line() throws BadInputException {
    return program + "\t" + mapper + "\t" + submapper + "\t" + setup + "\t" + hashes();
  }

  private String hashes() throws BadInputException {
    Nes nes = game().powerOn();
    nes.setPalette(Palette.indices());
    Random random = new Random(1);
    long early = 0;
    long states = 0;
    long pictures = 0;
    while (nes.frame() < FRAMES) {
      int held = InputWord.zapper(random.nextInt(256), random.nextInt(240), random.nextBoolean());
      held |= nes.frame() == RESET_FRAME ? InputWord.RESET_BUTTON : 0;
      nes.advance(InputWord.add(random.nextInt() & 0xFFFFFFFFL, 0, held), true);
      long hash = Snapshot.of(nes).hash();
      early = nes.frame() == 3 ? hash : early;
      states = TraceWriter.combine(states, hash);
      pictures = TraceWriter.combine(pictures, Arrays.hashCode(nes.pixels()));
    }
    return String.join(
        "\t", Snapshot.format(early), Snapshot.format(states), Snapshot.format(pictures));
  }
}
