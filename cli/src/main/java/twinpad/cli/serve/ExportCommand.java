package twinpad.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.BiosOption;
import twinpad.relay.ServedGame;

@Command(
    name = "export",
    description = "Write the page as a static site, which any file server can serve.",
    sortOptions = false)
public final class ExportCommand implements Callable<Integer> {
  private static final String SITE = "/twinpad/site/";
  private static final String LISTING = "files.txt";

  /** Only an earlier export has this beside its listing, and may be written over. */
  private static final String OWN_FILE = "twinpad.js";

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "DIR", description = "A new folder, or an earlier export.")
  private Path folder;

  @Parameters(
      index = "1..*",
      paramLabel = "ROM",
      description = "Games for its library. The first replaces the built-in one.")
  private List<Path> roms = new ArrayList<>();

  @Option(
      names = "--relay",
      paramLabel = "URL",
      description = "A relay for invites, which must allow the site with --allow-origin.")
  private String relay = "";

  @Mixin private BiosOption bios;

  /** The part of an earlier {@code config.json} that matters. */
  private record Earlier(@Nullable List<ServedGame> games) {}

  @Override
  public Integer call() throws BadInputException, IOException {
    if (!relay.isEmpty() && !relay.matches("https?://[^\\s?#]+")) {
      throw new BadInputException("--relay needs an address such as https://play.example.org/");
    }
    Map<String, byte[]> files = new LinkedHashMap<>();
    List<ServedGame> games = new ArrayList<>();
    for (Path rom : roms) {
      games.add(add(rom, files));
    }
    for (String name : new String(resource(LISTING), UTF_8).lines().toList()) {
      files.put(name, resource(name));
    }
    Map<String, Object> config = new LinkedHashMap<>(Map.of("relay", relay));
    config.put("games", games);
    games.stream().findFirst().ifPresent(game -> config.put("firstGame", game));
    files.put("config.json", new Gson().toJson(config).getBytes(UTF_8));

    try {
      requireOwnFolder();
      List<ServedGame> earlier = earlierGames();
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path target = folder.resolve(file.getKey());
        Files.createDirectories(target.getParent());
        UserFiles.write(target, file.getValue());
      }
      removeDropped(earlier, games);
    } catch (FileSystemException error) {
      throw new BadInputException("cannot write " + folder + ": " + UserFiles.cause(error));
    }
    spec.commandLine().getOut().println("Wrote " + files.size() + " files to " + folder);
    return ExitCode.OK;
  }

  private ServedGame add(Path rom, Map<String, byte[]> files) throws BadInputException {
    String name = String.valueOf(rom.getFileName());
    if (files.put(ServedGame.FOLDER + name, bios.playableFile(rom)) != null) {
      throw new BadInputException("Two games are called " + name + ". Rename one.");
    }
    return ServedGame.named(name);
  }

  private List<ServedGame> earlierGames() {
    try {
      Earlier config =
          new Gson().fromJson(Files.readString(folder.resolve("config.json")), Earlier.class);
      return config == null || config.games() == null ? List.of() : config.games();
    } catch (IOException | JsonParseException none) {
      return List.of();
    }
  }

  /**
   * Only what an export has written is deleted. Any other file there may be someone's only copy.
   */
  private void removeDropped(List<ServedGame> earlier, List<ServedGame> games) throws IOException {
    Path shelf = folder.resolve(ServedGame.FOLDER);
    if (!Files.isDirectory(shelf)) {
      return;
    }
    try (Stream<Path> files = Files.list(shelf)) {
      for (Path file : files.sorted().toList()) {
        ServedGame game = ServedGame.named(String.valueOf(file.getFileName()));
        if (isAmong(file, games)) {
          continue;
        }
        if (earlier.contains(game)) {
          Files.delete(file);
          spec.commandLine().getOut().println("Removed " + Printing.oneLine(file.toString()));
        } else {
          spec.commandLine()
              .getErr()
              .println(
                  Printing.oneLine(
                      file + " is not in the library, but anyone can still download it."));
        }
      }
    }
  }

  /** A disk that ignores case keeps a file's former spelling. */
  private boolean isAmong(Path file, List<ServedGame> games) throws IOException {
    for (ServedGame game : games) {
      if (Files.isSameFile(file, file.resolveSibling(game.name()))) {
        return true;
      }
    }
    return false;
  }

  private void requireOwnFolder() throws BadInputException, IOException {
    boolean earlier =
        Files.exists(folder.resolve(LISTING)) && Files.exists(folder.resolve(OWN_FILE));
    if (earlier || !Files.exists(folder)) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(folder + " is a file. Name a new or empty folder.");
    }
    try (Stream<Path> content = Files.list(folder)) {
      if (content.findAny().isPresent()) {
        throw new BadInputException(folder + " holds other files. Name a new or empty folder.");
      }
    }
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = ExportCommand.class.getResourceAsStream(SITE + name)) {
      if (in == null) {
        throw new IOException("This build has no page: " + name + " is missing.");
      }
      return in.readAllBytes();
    }
  }
}
