package twinpad.nes.cpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CpuTest {
  private static final String VECTORS = System.getenv("NES_CPU_VECTORS");

  /** The vectors assume this value of the analogue constant in opcode $AB. A console has $FF. */
  private static final int VECTORS_LXA_NOISE = 0xEE;

  /** B and bit 5 exist only on the stack. */
  private static final int NOT_FLAGS = 0x30;

  private final FlatBus bus = new FlatBus();
  private final Cpu cpu = new Cpu(bus);

  private record Registers(int pc, int s, int a, int x, int y, int p, List<List<Integer>> ram) {}

  private record Vector(
      String name,
      Registers initial,
      @SerializedName("final") Registers end,
      List<List<String>> cycles) {}

  /** The nes6502 set of SingleStepTests/65x02, by Thomas Harte and contributors. */
  @Test
  void everyOpcodeMatchesItsVectorsOnEveryBusCycle() throws IOException {
    if (VECTORS == null) {
      System.out.println("Skipping the CPU vectors: NES_CPU_VECTORS does not name their folder.");
    }
    assumeTrue(VECTORS != null);
    for (int opcode = 0; opcode < 256; opcode++) {
      Path plain = Path.of(VECTORS, HexFormat.of().toHexDigits((byte) opcode) + ".json");
      try (InputStream in =
          Files.exists(plain)
              ? Files.newInputStream(plain)
              : new GZIPInputStream(Files.newInputStream(Path.of(plain + ".gz")))) {
        Vector[] vectors =
            new Gson().fromJson(new String(in.readAllBytes(), UTF_8), Vector[].class);
        assertThat(vectors).isNotEmpty();
        Arrays.stream(vectors).forEach(CpuTest::check);
      }
    }
  }

  private static void check(Vector vector) {
    FlatBus bus = new FlatBus();
    Cpu cpu = new Cpu(bus, VECTORS_LXA_NOISE);
    Registers start = vector.initial();
    start.ram().forEach(cell -> bus.load(cell.get(0), cell.get(1)));
    cpu.pc = start.pc();
    cpu.s = start.s();
    cpu.a = start.a();
    cpu.x = start.x();
    cpu.y = start.y();
    cpu.setStatus(start.p());
    // Only an opcode that jams needs more than one step.
    do {
      cpu.run();
    } while (bus.cycles.size() < vector.cycles().size());

    Registers end = vector.end();
    List<List<Integer>> ram =
        end.ram().stream().map(cell -> List.of(cell.get(0), bus.at(cell.get(0)))).toList();
    int status = (cpu.status() & ~NOT_FLAGS) | (end.p() & NOT_FLAGS);
    assertThat(new Registers(cpu.pc, cpu.s, cpu.a, cpu.x, cpu.y, status, ram))
        .as(vector.name())
        .isEqualTo(end);
    assertThat(bus.cycles)
        .as(vector.name())
        .isEqualTo(
            vector.cycles().stream()
                .map(
                    c ->
                        FlatBus.cycle(
                            Integer.parseInt(c.get(0)), Integer.parseInt(c.get(1)), c.get(2)))
                .toList());
  }

  @Test
  void everyOpcodeTakesItsDocumentedCycles() {
    // With zeroed operands and flags. A jam, "-", never ends.
    String table =
        "76-8335532224466 35-8446624274477 66-8335542224466 25-8446624274477"
            + " 66-8335532223466 35-8446624274477 66-8335542225466 25-8446624274477"
            + " 2626333322224444 36-6444425255555 2626333322224444 25-5444424244444"
            + " 2628335522224466 35-8446624274477 2628335522224466 25-8446624274477";
    String cycles = table.replace(" ", "");
    for (int opcode = 0; opcode < 256; opcode++) {
      FlatBus memory = new FlatBus();
      Cpu processor = new Cpu(memory);
      processor.pc = 0x400;
      memory.load(0x400, opcode);
      processor.run();
      if (cycles.charAt(opcode) != '-') {
        assertThat(memory.cycles).as("opcode %02x", opcode).hasSize(cycles.charAt(opcode) - '0');
      }
    }
  }

  @Test
  void anIndexedIncrementReadsTheWrongPageAndWritesTwice() {
    bus.load(0, 0xFE, 0xFF, 0x02);
    bus.load(0x300, 0x41);
    cpu.x = 1;
    cpu.run();
    assertThat(bus.cycles)
        .containsExactly(
            "read 0=fe",
            "read 1=ff",
            "read 2=2",
            "read 200=0",
            "read 300=41",
            "write 300=41",
            "write 300=42");
  }

  @ParameterizedTest
  @CsvSource({
    "0x69, 0x50, 0x50, 0xA0, 0xE0",
    "0x69, 0xFF, 0x01, 0x00, 0x23",
    "0xE9, 0x80, 0x00, 0x7F, 0x61",
    "0xC9, 0x10, 0x20, 0x10, 0xA0"
  })
  void arithmeticSetsTheFlags(int opcode, int a, int operand, int result, int status) {
    bus.load(0, opcode, operand);
    cpu.a = a;
    cpu.run();
    assertThat(List.of(cpu.a, cpu.status())).containsExactly(result, status);
  }
}
