package twinpad.nes.controllers;

/** What is plugged into the console. */
public enum Controllers {
  PADS,

  /** The NES adapter: pads 3 and 4 follow pads 1 and 2 on the same wires. */
  FOUR_SCORE,

  /** Pads 3 and 4 on the Famicom's expansion port, each with a wire of its own. */
  FAMICOM_FOUR,

  /** A pad in port 1 and the light gun in port 2. */
  ZAPPER
}
