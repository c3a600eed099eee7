package twinpad.web.nes.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.debug.Breakpoint;
import twinpad.nes.debug.CodePosition;
import twinpad.timeline.Take;

/** With {@code -Dsample.write}, the sample is made again first. */
class ProjectTest {
  private static final Path SAMPLE = Path.of("../golden/latest/two-takes.tpproject");
  private static final TypedBreakpoint TRAP =
      new TypedBreakpoint(Breakpoint.Kind.WRITE, "score", "value > 2", true);

  @Test
  void theSampleAndANewFileOpenWhole() throws Exception {
    byte[] written = twoTakes().write();
    if (Boolean.getBoolean("sample.write")) {
      Files.write(SAMPLE, written);
    }
    for (byte[] file : new byte[][] {written, Files.readAllBytes(SAMPLE)}) {
      Project project = Project.read(file);
      assertThat(project.editor.takes()).extracting(Take::name).endsWith("Zoë's");
      assertThat(project.editor.take().name()).isEqualTo("Zoë's");
      assertThat(project.editor.take().length()).isEqualTo(90);
      assertThat(project.editor.markers()).isEqualTo(Map.of(20, "serve"));
      assertThat(project.debugger.position()).isEqualTo(new CodePosition(40, 3));
      assertThat(project.typedBreakpoints).containsExactly(TRAP);
      assertThat(project.debugger.breakpoints()).hasSize(1);
      assertThat(project.watches).containsExactly("score");
      assertThat(project.hasOwnWork).isTrue();
    }
  }

  @Test
  void aFileThatIsCutOffIsRefused() throws Exception {
    byte[] file = Files.readAllBytes(SAMPLE);
    for (int length : new int[] {5, file.length / 2, file.length - 1}) {
      assertThatThrownBy(() -> Project.read(Arrays.copyOf(file, length)))
          .isInstanceOf(BadInputException.class);
    }
  }

  private static Project twoTakes() throws Exception {
    Project project =
        Project.atPowerOn(
            NesGame.open("Brink.nes", Files.readAllBytes(Path.of("../static/game/builtin.nes"))));
    project.editor.insert(0, 90);
    project.editor.branch();
    project.editor.rename("Zoë's");
    project.editor.set(20, 30, 0xFF, 0x08);
    project.editor.mark(20, "serve");
    project.hasOwnWork = true;
    project.debugger.goTo(new CodePosition(40, 3));
    project.typedBreakpoints.add(TRAP);
    project.watches.add("score");
    project.addSources(Map.of("Brink.nes.ram.nl", "$0048#score#\n".getBytes(UTF_8)));
    return project;
  }
}
