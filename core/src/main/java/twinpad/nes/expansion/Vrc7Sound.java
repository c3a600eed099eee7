package twinpad.nes.expansion;

import java.util.Arrays;
import twinpad.nes.apu.Divider;
import twinpad.nes.apu.Voice;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * VRC7's six channels of two-operator FM. The CPU can read nothing back, so only the registers are
 * state. The operators are part of the output: they rest in blind frames and follow the registers.
 */
public final class Vrc7Sound implements Stateful {
  private static final int CHANNELS = 6;
  private static final int CYCLES_PER_SAMPLE = 36;
  private static final int KEY = 0x10;
  private static final int PATCH_SIZE = 8;

  /** A channel's full swing is about 11 dB above that of the console's loudest pulse. */
  private static final float AMPLITUDE = Voice.FULL_PULSE * 3.5f / 2;

  /** The fifteen fixed instruments, laid out like registers $00-$07 (NESdev wiki, "VRC7 audio"). */
  // spotless:off
  private static final long[] INSTRUMENTS = {
    0x03_21_05_06_E8_81_42_27L, 0x13_41_14_0D_D8_F6_23_12L, 0x11_11_08_08_FA_B2_20_12L,
    0x31_61_0C_07_A8_64_61_27L, 0x32_21_1E_06_E1_76_01_28L, 0x02_01_06_00_A3_E2_F4_F4L,
    0x21_61_1D_07_82_81_11_07L, 0x23_21_22_17_A2_72_01_17L, 0x35_11_25_00_40_73_72_01L,
    0xB5_01_0F_0F_A8_A5_51_02L, 0x17_C1_24_07_F8_F8_22_12L, 0x71_23_11_06_65_74_18_16L,
    0x01_02_D3_05_C9_95_03_02L, 0x61_63_0C_00_94_C0_33_F6L, 0x21_72_0D_00_C1_D5_56_06L,
  };
  // spotless:on

  private final Voice voice;
  private final int[] registers = new int[0x40];
  private int selected;

  @Derived private final FmOperator[] operators = new FmOperator[2 * CHANNELS];
  @Derived private final Divider timer = new Divider(CYCLES_PER_SAMPLE);
  @Derived private final int[] patch = new int[PATCH_SIZE];
  @Derived private int sampleCount;

  public Vrc7Sound(Voice voice) {
    this.voice = voice;
    FmOperator.Tables tables = new FmOperator.Tables();
    Arrays.setAll(operators, index -> new FmOperator(tables, index & 1));
  }

  public void select(int value) {
    selected = value;
  }

  public void write(int value) {
    if (selected < registers.length) {
      registers[selected] = value;
    }
  }

  public void reset() {
    Arrays.fill(registers, 0);
    for (int i = 0; i < operators.length && voice.audible(); i++) {
      operators[i].silence();
    }
  }

  public void run(int from, int to) {
    if (!voice.audible()) {
      return;
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
      configure(channel);
    }
    int time = from + timer.left();
    for (int left = timer.advance(to - from, CYCLES_PER_SAMPLE); left > 0; left--) {
      sampleCount = (sampleCount + 1) % FmOperator.LFO_PERIOD;
      float sum = 0;
      for (int i = 0; i < operators.length; i += 2) {
        sum +=
            operators[i + 1].silent()
                ? 0
                : operators[i + 1].next(sampleCount, operators[i].next(sampleCount, 0));
      }
      voice.set(time, AMPLITUDE * sum);
      time += CYCLES_PER_SAMPLE;
    }
  }

  private void configure(int channel) {
    int control = registers[0x20 + channel];
    int instrument = registers[0x30 + channel] >> 4;
    for (int i = 0; i < PATCH_SIZE; i++) {
      patch[i] =
          instrument == 0
              ? registers[i]
              : (int) (INSTRUMENTS[instrument - 1] >> (56 - 8 * i)) & 0xFF;
    }
    int pitch = registers[0x10 + channel] | ((control & 15) << 8);
    for (int i = 2 * channel; i < 2 * channel + 2; i++) {
      operators[i].configure(patch, pitch, registers[0x30 + channel] & 15, (control & 0x20) != 0);
      operators[i].key((control & KEY) != 0);
    }
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
    selected = state.u8("selected", selected);
  }
}
