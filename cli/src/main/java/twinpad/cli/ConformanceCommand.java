package twinpad.cli;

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
import twinpad.cli.conformance.AccuracyCoin;
import twinpad.cli.conformance.HardwareTest;
import twinpad.nes.Nes;
import twinpad.nes.Region;

@Command(name = "conformance", description = "Run the public test ROMs, and print the scores.")
final class ConformanceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "CLONE",
      description = "A checkout of 100thCoin/AccuracyCoin or christopherpow/nes-test-roms.")
  private List<Path> clones;

  @Option(names = "--engine", paramLabel = "fast|reference", description = "The engine to test.")
  private Run.Engine engine = Run.Engine.FAST;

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
    print("AccuracyCoin: " + result.passed() + "/" + (result.passed() + result.failures().size()));
    return result.passed() > 0 && result.failures().isEmpty();
  }

  private boolean runHardware(Path clone) throws BadInputException, IOException {
    List<HardwareTest> tests = HardwareTest.all();
    if (tests.stream().noneMatch(test -> Files.exists(clone.resolve(test.path())))) {
      throw new BadInputException(
          clone + " is not a checkout of AccuracyCoin or of nes-test-roms.");
    }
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
    print("nes-test-roms: " + passed + "/" + tests.size());
    return passed == tests.size();
  }

  private Nes powerOn(Path rom, Region region) throws BadInputException {
    Nes nes = GameOptions.open(rom).withRegion(region).powerOn();
    nes.useReferenceEngine(engine == Run.Engine.REFERENCE);
    return nes;
  }

  private void print(String line) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(line);
    out.flush();
  }
}
