package twinpad.cli.play;

import twinpad.machine.Machine;

/** The ways to run a console. All three give the same states. */
public enum Engine {
  FAST,
  REFERENCE,
  BLIND;

  public boolean draws() {
    return this != BLIND;
  }

  public void setUp(Machine machine) {
    machine.useReferenceEngine(this == REFERENCE);
  }
}
