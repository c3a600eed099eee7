package twinpad.nes;

/** The consoles differ in how they start the PPU (NESdev wiki, "PPU power up state"). */
public enum ConsoleModel {
  /** The front-loading NES starts the PPU with the CPU, and Reset restarts both. */
  NES,

  /** The Famicom's PPU has warmed up by the time its CPU starts, and Reset does not reach it. */
  FAMICOM
}
