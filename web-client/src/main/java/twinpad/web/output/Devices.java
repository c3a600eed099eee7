package twinpad.web.output;

import twinpad.machine.Machine;

/** The canvas and the queue in front of the loudspeaker. */
public interface Devices {
  /** Shows this machine's last picture. */
  void draw(Machine machine);

  void queueSound(float[] samples, int count);

  /** No more sound is coming for now, so running dry is not an underrun. */
  void restSound();

  /** The queue starts to play when it holds {@code start} samples, and drops any over the limit. */
  void sizeSoundQueue(int start, int limit);
}
