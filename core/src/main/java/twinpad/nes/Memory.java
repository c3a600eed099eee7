package twinpad.nes;

/** The memories that can be dumped. */
public enum Memory {
  RAM,
  PRGRAM,
  NAMETABLES,
  OAM,
  PALETTE,
  CHR
}
