package twinpad.cli.conformance;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.nes.NesFiles;
import twinpad.cli.play.Engine;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Region;

@Command(name = "conformance", description = "Run the public test ROMs, and print the scores.")
public final class ConformanceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "CLONE",
      description =
          "A checkout of 100thCoin/AccuracyCoin, christopherpow/nes-test-roms, merehap/reznez or 100thCoin/INC2007Alignment.")
  private List<Path> clones;

  @Option(names = "--engine", paramLabel = "fast|reference", description = "The engine to test.")
  private Engine engine = Engine.FAST;

  @Override
  public Integer call() throws BadInputException, IOException {
    boolean passed = true;
    for (Path clone : clones) {
      passed &=
          Files.exists(clone.resolve(AccuracyCoin.FILE_NAME)) ? runCoin(clone) : runHardware(clone);
    }
    return passed ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private boolean runCoin(Path clone) throws BadInputException {
    AccuracyCoin result =
        AccuracyCoin.run(powerOn(clone.resolve(AccuracyCoin.FILE_NAME), Region.NTSC));
    result.failures().forEach(failure -> print("FAIL " + failure));
    if (!result.finished()) {
      print("FAIL The run did not come to its screen of results.");
    }
    print("AccuracyCoin: " + result.passed() + "/" + result.total());
    return result.finished() && result.passed() == result.total();
  }

  private boolean runHardware(Path clone) throws BadInputException, IOException {
    List<HardwareTest> all = HardwareTest.all();
    String repository =
        all.stream()
            .filter(test -> Files.exists(clone.resolve(test.path())))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        clone
                            + " is not a checkout of AccuracyCoin, nes-test-roms, reznez or INC2007Alignment."))
            .repository();
    List<HardwareTest> tests =
        all.stream().filter(test -> test.repository().equals(repository)).toList();
    int passed = 0;
    for (HardwareTest test : tests) {
      Path rom = clone.resolve(test.path());
      Optional<String> fault =
          Files.exists(rom)
              ? test.run(powerOn(rom, test.region()))
              : Optional.of("not in this checkout");
      fault.ifPresent(text -> print("FAIL " + test.path() + ": " + text));
      passed += fault.isEmpty() ? 1 : 0;
    }
    print(repository + ": " + passed + "/" + tests.size());
    return passed == tests.size();
  }

  private Nes powerOn(Path rom, Region region) throws BadInputException {
    Nes nes = NesGame.from(NesFiles.game(rom)).withRegion(region).powerOn();
    engine.setUp(nes);
    return nes;
  }

  private void print(String line) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(line);
    out.flush();
  }
}
