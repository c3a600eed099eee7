package twinpad.nes.rom.table;

import java.util.Map;
import java.util.stream.Stream;

/** The NES 2.0 mapper and submapper, as in {@code 4.1}, of each of MAME's names for a board. */
final class MameBoards {
  private static final String PLAIN =
      """
      nrom=0 sorom=1 bandai_pt554=3 hkrom=4.1 exrom=5 pxrom=9 fxrom=10 cprom=13 fcg=16.4
      lz93d50=16.5 lz93d50_ep2=16.5 ss88006=18 jf23=18 jf24=18 jf29=18 jf33=18 tc0190fmc=33
      tc0350fmr=33 nina001=34.1 bnrom=34.2 txc_strikew=36 pal_zz=37 bitcorp_dis=38 caltron6in1=41
      nes_qj=47 tc0190fmcp=48 tengen_800032=64 h3001=65 gxrom=66 sunsoft3=67 sunsoft4=68
      sunsoft_dcs=68 sunsoft_fme7=69 sunsoft5a=69 sunsoft5b=69 jf17=72 jf17pcm=72 vrc3=73 vrc1=75
      namcot_3446=76 lrog017=77 jf16=78.1 holydivr=78.3 nina006=79 vrc7=85 jf13=86
      discrete_74x139=87 jf19=92 jf19pcm=92 un1rom=94 namcot_3425=95 tam_s1=97 nes_event=105 hes=113
      txsrom=118 tqrom=119 s8259b=138 s8259c=139 jf11=140 s8259a=141 agci_50282=144 sa0037=148
      fjump2=153 tengen_800037=158 lz93d50_ep1=159 unrom_cc=180 txc_tw=189 ntdec_fh=193
      namcot_175=210.1 namcot_340=210.2 action52=228 bf9096=232 bf9096a=232.1 hvc_basic=0 szrom=1
      rumblestation=46 oekakids=96 daou_306=156 datach_rom=157 datach_ep1=157 racermate=168
      karastudio=188 maxi15=234 x1_017=552""";

  /** By the address lines on the chip's pins 3 and 4. */
  private static final Map<String, String> VRC4 =
      Map.of(
          "A2 A1", "21.1", "A7 A6", "21.2", "A1 A0", "23.1", "A3 A2", "23.2", "A0 A1", "25.1",
          "A2 A3", "25.2");

  private MameBoards() {}

  /** Null for a board that Twinpad lacks, or that the list does not describe well enough. */
  static String of(MameCartridge cartridge) {
    String slot = cartridge.feature("slot");
    String pcb = cartridge.feature("pcb");
    boolean switchesScreens = cartridge.feature("mirroring").equals("pcb_controlled");
    return switch (slot) {
      case "sxrom" -> pcb.matches(".*-S(E|H1?)ROM") && cartridge.isVerified() ? "1.5" : "1";
      case "uxrom" -> "2" + conflicts(cartridge, true);
      case "cnrom" ->
          cartridge.feature("chr-pin26").isEmpty()
              ? "3" + conflicts(cartridge, true)
              : "185." + chipSelects(cartridge);
      case "txrom" -> pcb.contains("MC-ACC") ? "4.3" : "4";
      case "axrom" -> "7" + conflicts(cartridge, pcb.endsWith("AMROM"));
      case "discrete_74x377" -> cartridge.feature("bus_conflict").equals("no") ? "11.1" : "11";
      case "namcot_163" ->
          "19." + ("0" + cartridge.feature("n163-vol")).replaceAll(".*(\\d)$", "$1");
      case "vrc2" ->
          cartridge.feature("vrc2-pin21").equals("NC")
              ? "22"
              : pins(cartridge, slot).equals("A1 A0") ? "23.3" : "25.3";
      case "vrc4" -> VRC4.get(pins(cartridge, slot));
      case "vrc6" -> cartridge.feature("vrc6-pin9").endsWith("A1") ? "24" : "26";
      case "g101" -> cartridge.feature("mirroring").equals("high") ? "32.1" : "32";
      case "discrete_74x161" -> switchesScreens ? "152" : "70";
      case "bf9093" -> switchesScreens ? "71.1" : "71";
      case "x1_005" -> cartridge.feature("x1-pin17").equals("CIRAM A10") ? "207" : "80";
      // Fantasy Zone's board has CHR RAM, and switches PRG as Sunsoft-2 does.
      case "sunsoft1" -> cartridge.romSize("chr") == 0 ? "93" : "184";
      case "sunsoft2" -> switchesScreens ? "89" : "93";
      case "namcot_3433" -> pcb.endsWith("3453") ? "154" : pcb.matches(".*34[34]3") ? "88" : "206";
      default ->
          Stream.of(PLAIN.split("\\s+", -1))
              .filter(pair -> pair.startsWith(slot + "="))
              .map(pair -> pair.substring(slot.length() + 1))
              .findFirst()
              .orElse(null);
    };
  }

  private static String conflicts(MameCartridge cartridge, boolean usual) {
    if (cartridge.feature("bus_conflict").equals("no")) {
      return ".1";
    }
    return usual && cartridge.isVerified() ? ".2" : "";
  }

  private static int chipSelects(MameCartridge cartridge) {
    return 4
        + (cartridge.feature("chr-pin26").equals("CE") ? 1 : 0)
        + (cartridge.feature("chr-pin27").equals("CE") ? 2 : 0);
  }

  private static String pins(MameCartridge cartridge, String chip) {
    return (cartridge.feature(chip + "-pin3") + " " + cartridge.feature(chip + "-pin4"))
        .replace("PRG ", "");
  }
}
