package twinpad.forensics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.bytes.Bytes;
import twinpad.forensics.SyncTest.Engine;
import twinpad.forensics.SyncTest.Mode;
import twinpad.forensics.SyncTest.Split;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;

class SyncTestTest {
  private static final Engine PLAIN = new Engine("plain", true, machine -> {});

  @Test
  void aSoundMachinePasses() {
    SyncTest test = new SyncTest(ToyGame.SMALL, List.of(PLAIN), 1);
    assertThat(firstSplit(test)).isNull();
    assertThat(LeftOut.of(test.straight())).isEmpty();
  }

  @Test
  void aFieldLeftOutOfTheStateIsCaughtByName() {
    SyncTest test = new SyncTest(new Forgetful(), List.of(PLAIN), 1);
    Split split = firstSplit(test);
    assertThat(split.frame()).isEqualTo(40);
    assertThat(split.mode()).isEqualTo(Mode.ROLLBACK);
    assertThat(split.differences()).extracting(Difference::name).containsExactly("ram[$0003]");
    assertThat(LeftOut.of(test.straight())).containsExactly("ForgetfulMachine.timer");
  }

  @Test
  void anEngineThatStraysIsNamed() {
    Engine faulty = new Engine("faulty", false, machine -> ((ToyMachine) machine).ram[9] = 1);
    Split split = firstSplit(new SyncTest(ToyGame.SMALL, List.of(PLAIN, faulty), 1));
    assertThat(split)
        .isEqualTo(
            new Split(
                1, "faulty", Mode.STRAIGHT, List.of(new Difference("ram[$0009]", 0, 1)), null));
  }

  private static Split firstSplit(SyncTest test) {
    Split split = null;
    for (int frame = 0; frame < 100 && split == null; frame++) {
      split = test.advance(frame % 5);
    }
    return split;
  }

  /** Its timer is not visited, and first matters at frame 40. */
  private static final class ForgetfulMachine extends ToyMachine {
    private int timer;

    ForgetfulMachine() {
      super(ToyGame.SMALL);
    }

    @Override
    public Game game() {
      return new Forgetful();
    }

    @Override
    public void advance(long input, boolean visible) {
      super.advance(input, visible);
      timer++;
      ram[3] = frame() == 40 ? (byte) timer : ram[3];
    }
  }

  private static final class Forgetful implements Game {
    @Override
    public ForgetfulMachine powerOn() {
      return new ForgetfulMachine();
    }

    @Override
    public Game withSetup(Bytes setup) {
      return this;
    }

    @Override
    public GameId id() {
      return ToyGame.SMALL.id();
    }

    @Override
    public String title() {
      return "Forgetful";
    }

    @Override
    public byte[] file() {
      return ToyGame.SMALL.file();
    }

    @Override
    public double framesPerSecond() {
      return ToyGame.SMALL.framesPerSecond();
    }

    @Override
    public long addControls(long input, int seat, int controls) {
      return ToyGame.SMALL.addControls(input, seat, controls);
    }
  }
}
