package twinpad.nes;

/** The memories that can be dumped. */
public enum Memory {
  RAM("ram"),
  PRGRAM("prgram"),
  NAMETABLES("nametables"),
  OAM("oam"),
  PALETTE("palette"),
  CHR("chr");

  final String label;

  Memory(String label) {
    this.label = label;
  }
}
