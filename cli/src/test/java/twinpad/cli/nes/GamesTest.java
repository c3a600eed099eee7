package twinpad.cli.nes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Shell;

/** The options that choose and change the game, and the commands that examine one. */
class GamesTest {
  private static final String REPORT = " --frames 2 --report -";

  private Shell shell;

  @BeforeEach
  void makeShell(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
  }

  @Test
  void infoNamesTheBoardAndWhatWasCorrected() throws IOException {
    byte[] rom = shell.read("game.nes");
    System.arraycopy(HexFormat.of().parseHex("4469736b4475646521"), 0, rom, 7, 9);
    shell.write("Old(E).nes", rom);
    assertThat(shell.succeeds("info ~/Old(E).nes").out())
        .contains("NROM (mapper 0", "Region:       PAL", "holds text", "the file's name says PAL")
        .contains(shell.succeeds("run ~/game.nes" + REPORT).json("cart.sha256").getAsString());
  }

  @Test
  void cheatsKeepTheDigestAndAPatchChangesIt() throws IOException {
    Shell.Result plain = shell.succeeds("run ~/game.nes" + REPORT);
    Shell.Result cheated = shell.succeeds("run ~/game.nes --genie sxi-opo+ZEXPYGLA" + REPORT);
    assertThat(cheated.json("run.genie").toString()).isEqualTo("[\"SXIOPO\",\"ZEXPYGLA\"]");
    assertThat(cheated.json("cart.sha256")).isEqualTo(plain.json("cart.sha256"));

    shell.write("fix.ips", HexFormat.of().parseHex("5041544348" + "0030000001a7" + "454f46"));
    assertThat(shell.succeeds("run ~/game.nes --patch ~/fix.ips" + REPORT).json("cart.sha256"))
        .isNotEqualTo(plain.json("cart.sha256"));
    shell.refuses("run ~/game.nes --patch ~/fix.ips --patch ~/fix.ips", "changes nothing");
    shell.refuses("run ~/game.nes --genie SXIOP", "5 letters");
    shell.refuses("run ~/game.nes --patch ~/game.nes", "not an IPS, BPS or UPS patch");
  }

  @Test
  void cheatsThatDifferFromAStatesAreRefusedByTheOptionThatGaveThem() throws IOException {
    shell.succeeds("run ~/game.nes --frames 1 --save-state ~/s");
    shell.write("c.cht", "cheats = 1\ncheat0_code = 0010:5A\ncheat0_enable = true");
    shell.refuses("run ~/game.nes --load-state ~/s --cheat 0010:5A", ": --cheat cannot");
    shell.refuses("run ~/game.nes --load-state ~/s --genie=SXIOPO", ": --genie cannot");
    shell.refuses("run ~/game.nes --load-state ~/s --cheat-file ~/c.cht", ": --cheat-file cannot");
  }

  @Test
  void anotherEmulatorsStateThatCannotBeResumedGivesItsBatterySave() throws IOException {
    byte[] rom = shell.read("game.nes");
    shell.write("s", Files.readAllBytes(Path.of("../golden/states/26.fceux.gz")));
    rom[6] = (byte) 0xA2;
    rom[7] = 0x10;
    shell.write("vrc6.nes", rom);
    shell.refuses("run ~/vrc6.nes --load-state ~/s", "give it to --sram-in");
    shell.succeeds("run ~/vrc6.nes --sram-in ~/s --frames 1 --sram-out ~/out");
    assertThat(shell.read("out")).hasSize(8192).startsWith(0x5A);
  }

  @Test
  void theZapperIsPartOfAMovie() {
    Shell.Result recorded =
        shell.succeeds(
            "run ~/game.nes --controllers zapper --input 0-1:aim.9.9+trigger --record ~/shot"
                + REPORT);
    Shell.Result played =
        shell.succeeds("run ~/game.nes --play ~/shot --no-sprite-limit --report -");
    assertThat(played.json("run.controllers").getAsString()).isEqualTo("zapper");
    assertThat(played.json("input.framesWithInput").getAsInt()).isEqualTo(2);
    assertThat(played.json("run.state.hash")).isEqualTo(recorded.json("run.state.hash"));
    shell.refuses("run ~/game.nes --play ~/shot --controllers four-score", "saved as zapper");
  }

  @Test
  void aZipOfSeveralGamesNeedsAChoice() throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(shell.path("both.zip")))) {
      for (String name : new String[] {"game.nes", "battery.nes"}) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(shell.read(name));
      }
    }
    shell.refuses("run ~/both.zip", "game.nes, battery.nes. Choose one with --entry");
    assertThat(shell.succeeds("info ~/both.zip --entry battery.nes").out())
        .contains("Battery save: 8 KiB");
  }

  @Test
  void conformanceFailsARomThatGivesNoVerdictAndRefusesAnotherFolder() throws IOException {
    shell.refuses("conformance ~", "not a checkout");
    Files.createDirectory(shell.path("oam_read"));
    shell.write("oam_read/oam_read.nes", shell.read("game.nes"));
    Shell.Result result = shell.run("conformance ~");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains("FAIL oam_read/oam_read.nes: status 128", "nes-test-roms: 0/178");
  }

  @Test
  void infoGivesALineOfJsonForEachFileAndGoesOnAfterABadOne() throws IOException {
    shell.write("letter.txt", new byte[50]);
    Shell.Result result = shell.run("info --json ~/letter.txt ~/game.nes");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out().lines())
        .satisfiesExactly(
            bad -> assertThat(bad).contains("\"error\":", "not a NES game"),
            good ->
                assertThat(good)
                    .contains(
                        "\"known\":false",
                        "\"mapper\":0",
                        "\"region\":\"ntsc\"",
                        "\"controllers\":\"pads\"",
                        "\"prgRamBytes\":")
                    .doesNotContain("error"));
  }

  @Test
  void rawCheatsComeFromAFlagAndFromARetroArchFile() throws IOException {
    shell.write(
        "game.cht", "cheats = 1\ncheat0_code = 07F1:07\ncheat0_enable = true".getBytes(UTF_8));
    shell.succeeds(
        "run ~/game.nes --frames 30 --cheat 07F0:5A --cheat-file ~/game.cht --dump ram=~/ram");
    assertThat(Arrays.copyOfRange(shell.read("ram"), 0x7F0, 0x7F2)).containsExactly(0x5A, 7);
  }

  @Test
  void aDiskNeedsItsBiosChangesSidesAndSavesBesideItsFile() throws IOException {
    byte[] image = Files.readAllBytes(Path.of("../golden/disk/probe.fds"));
    shell.write("probe.fds", image);
    String disk = " ~/probe.fds --bios ../golden/disk/bios.rom";
    shell.refuses("run ~/probe.fds", "Give it with --bios");
    shell.refuses("run ~/probe.fds --bios ~/game.nes", "not the Disk System's BIOS");
    shell.refuses("run" + disk + " --disk-at 5:3", "has the sides 1 to 2");
    shell.refuses("run" + disk + " --disk-at 5", "not like 600:2");
    shell.refuses("run ~/game.nes --disk-at 5:1", "is not a disk");
    shell.refuses("run ~/game.nes --manual-sides", "does not apply");
    assertThat(shell.succeeds("info --json" + disk).out())
        .contains("\"mapper\":20", "\"diskSides\":2");

    shell.succeeds(
        "run"
            + disk
            + " --frames 300 --disk-at 60:2 --input 200-205:a --dump ram=~/ram --sram-out ~/save --record ~/movie");
    assertThat(Arrays.copyOfRange(shell.read("ram"), 0x10, 0x12)).containsExactly(2, 1);
    assertThat(shell.read("save")).hasSameSizeAs(image).isNotEqualTo(image);
    assertThat(shell.read("probe.fds")).isEqualTo(image);
    shell.succeeds("verify" + disk + " ~/movie");
    shell.succeeds("run" + disk + " --frames 3 --trace ~/trace");
    shell.succeeds("compare ~/trace ~/trace --rom" + disk);
    try (ServerSocket relay = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String link = "http://127.0.0.1:" + relay.getLocalPort() + "/#join=" + "a".repeat(32);
      for (String command : List.of("compare ~/trace --rom", "export ~/site", "join " + link)) {
        shell.refuses(command + " ~/probe.fds", "Give it with --bios");
        shell.refuses(command + " ~/probe.fds --bios ~/game.nes", "not the Disk System's BIOS");
      }
    }
    shell.refuses("run" + disk + " --play ~/movie --manual-sides", "saved with");
  }

  @Test
  void aCabinetsSettingsAndCoinsArePartOfAMovie() throws IOException {
    byte[] rom = shell.read("game.nes");
    rom[7] = 1;
    Arrays.fill(rom, 8, 16, (byte) 0);
    shell.write("vs.nes", rom);
    String cabinet =
        " ~/vs.nes --dip 01000000 --vs-ppu 2C04-0002 --vs-protection tko-boxing --swap-pads";
    assertThat(shell.succeeds("info" + cabinet).out())
        .contains("Vs. System", "2c04-0002", "tko-boxing", "01000000", "Pads swapped: yes");
    Shell.Result recorded =
        shell.succeeds(
            "run" + cabinet + " --overclock 50 --input 1:coin.2+service --record ~/movie" + REPORT);
    Shell.Result played = shell.succeeds("run ~/vs.nes --play ~/movie --report -");
    assertThat(played.json("run.state.hash")).isEqualTo(recorded.json("run.state.hash"));
    assertThat(played.json("input.framesWithInput").getAsInt()).isOne();
    shell.refuses("run ~/vs.nes --play ~/movie --no-swap-pads", "saved with");
    shell.refuses("run ~/vs.nes --dip 12", "eight switches");
    shell.refuses("run ~/vs.nes --input 1:coin.3", "slots 1 to 2");
    shell.refuses("run ~/game.nes --input 1:coin", "not an arcade game");
    shell.refuses("run ~/game.nes --overclock 1001", "from 0 to 1000");
    shell.refuses("run ~/game.nes --overclock 1 --revision 1", "in revision 1");
  }

  @Test
  void aDevicesControlsNeedTheDevice() {
    shell.succeeds(
        "run ~/game.nes --frames 2 --controllers arkanoid --input 1:paddle.200+fire+mic");
    shell.succeeds("run ~/game.nes --frames 2 --controllers power-pad-b --input 1:mat.1+mat.12");
    shell.refuses("run ~/game.nes --input 1:paddle.200", "has no paddle");
    shell.refuses(
        "run ~/game.nes --controllers family-trainer-a --input 1:mat.13", "sensors 1 to 12");
  }

  @Test
  void powerOnRamAndScatteredInputArePartOfAMovie() throws IOException {
    shell.succeeds("run ~/game.nes --frames 0 --ram ones --dump ram=~/ram");
    assertThat(shell.read("ram")).containsOnly(0xFF);
    shell.succeeds(
        "run ~/game.nes --frames 9 --ram stripes --scatter-input --input 3:a --record ~/movie");
    shell.succeeds("verify ~/game.nes ~/movie");
    shell.refuses("verify ~/game.nes ~/movie --ram ones", "saved as stripes");
    shell.refuses("verify ~/game.nes ~/movie --no-scatter-input", "saved with");
    shell.refuses(
        "run ~/game.nes --frames 9 --scatter-input --export-fm2 ~/fm2",
        "changes during the picture");
    shell.refuses("run ~/game.nes --ram ones --revision 1", "in revision 1");
  }
}
