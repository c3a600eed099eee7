package twinpad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs command lines in this process, in a scratch folder that {@code ~} stands for. The folder
 * starts with the built-in game as {@code game.nes}, and with a battery as {@code battery.nes}.
 */
public final class Shell {
  private final Path folder;

  public record Result(int status, String out, String err) {
    /** The value at a dotted path in the JSON that was printed. */
    public JsonElement json(String path) {
      JsonElement value = JsonParser.parseString(out);
      for (String key : path.split("\\.", -1)) {
        value = value.getAsJsonObject().get(key);
      }
      return value;
    }
  }

  public Shell(Path folder) throws IOException {
    this.folder = folder;
    byte[] rom = Files.readAllBytes(Path.of("../static/game/builtin.nes"));
    write("game.nes", rom);
    rom[6] |= 2;
    write("battery.nes", rom);
  }

  public Result run(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Twinpad.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(expand(line).split(" ", -1));
    return new Result(status, out.toString(), err.toString());
  }

  public Result succeeds(String line) {
    Result result = run(line);
    assertThat(result.status()).as(result.err() + result.out()).isZero();
    return result;
  }

  public Result typing(String input, String line) {
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(expand(input).getBytes(UTF_8)));
    try {
      return succeeds(line);
    } finally {
      System.setIn(keyboard);
    }
  }

  /** Exit status 2, and one line that names the cause. */
  public void refuses(String line, String cause) {
    Result result = run(line);
    assertThat(result.err().lines()).as(line).singleElement().asString().contains(cause);
    assertThat(result.status()).as(line).isEqualTo(2);
  }

  /** Builds the game in a folder of the resources, as {@code NAME.nes} with {@code NAME.dbg}. */
  public void assemble(String resource, String name, String flags)
      throws IOException, InterruptedException {
    for (String file : List.of("game.s", "game.cfg")) {
      write(file, Files.readAllBytes(Path.of("src/test/resources", resource, file)));
    }
    String commands =
        "ca65 -g " + flags + " game.s && ld65 -C game.cfg --dbgfile NAME.dbg -o NAME.nes game.o";
    Process build =
        new ProcessBuilder("sh", "-c", commands.replace("NAME", name))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(build.getInputStream().readAllBytes(), UTF_8);
    assumeTrue(build.waitFor() != 127, "cc65 is not installed");
    assertThat(build.exitValue()).as(output).isZero();
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  public byte[] read(String name) throws IOException {
    return Files.readAllBytes(path(name));
  }

  public List<String> lines(String name) throws IOException {
    return Files.readAllLines(path(name));
  }

  public void write(String name, byte[] content) throws IOException {
    Files.write(path(name), content);
  }

  public void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  public String expand(String text) {
    return text.replace("~", folder.toString());
  }
}
