package twinpad.nes.controllers;

/** What is plugged into the console. */
public enum Controllers {
  PADS,

  /** The NES adapter: pads 3 and 4 follow pads 1 and 2 on the same wires. */
  FOUR_SCORE,

  /** Pads 3 and 4 on the Famicom's expansion port, each with a wire of its own. */
  FAMICOM_FOUR,

  /** A pad in port 1 and the light gun in port 2. The Vs. System has its own gun, in port 1. */
  ZAPPER,

  /** The mat in port 2, with the side up that has eight marks. */
  POWER_PAD_A,

  /** The same with its twelve numbers up. */
  POWER_PAD_B,

  /** The Famicom's mat, on its expansion port. */
  FAMILY_TRAINER_A,
  FAMILY_TRAINER_B,

  /** Arkanoid's paddle in port 2. */
  ARKANOID,

  /** The same on the Famicom's expansion port. */
  FAMICOM_ARKANOID,
  /** The drawing tablet of Oeka Kids, on the Famicom's expansion port. */
  TABLET;

  public boolean isMat() {
    return this == POWER_PAD_A
        || this == POWER_PAD_B
        || this == FAMILY_TRAINER_A
        || this == FAMILY_TRAINER_B;
  }

  public boolean isPaddle() {
    return this == ARKANOID || this == FAMICOM_ARKANOID;
  }
}
