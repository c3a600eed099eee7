package twinpad.nes.cpu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The 6502's registers and flags, and what its instructions do to them. The 2A03 has no BCD. */
abstract class Alu implements Stateful {
  static final int INTERRUPT_DISABLE = 0x04;
  static final int DECIMAL = 0x08;
  static final int BREAK = 0x10;
  static final int OVERFLOW = 0x40;

  /** What ANE mixes into A. It is analogue, and differs from chip to chip. */
  private static final int ANE_NOISE = 0xEE;

  /** The same for LXA. */
  private final int lxaNoise;

  int a;
  int x;
  int y;
  int s;
  int pc;

  /** 0 or 1. */
  int carry;

  /** Z is set when the low byte is 0, and N when bit 7 or bit 8 is set. */
  int result = 1;

  /** The I, D and V flags, in their places. */
  int flags;

  Alu(int lxaNoise) {
    this.lxaNoise = lxaNoise;
  }

  final boolean zero() {
    return (result & 0xFF) == 0;
  }

  final boolean negative() {
    return (result & 0x180) != 0;
  }

  /** P as an interrupt pushes it. */
  final int status() {
    return carry | (zero() ? 0x02 : 0) | flags | 0x20 | (negative() ? 0x80 : 0);
  }

  final void setStatus(int status) {
    carry = status & 1;
    result = ((status & 0x80) << 1) | (~status & 0x02);
    flags = status & (INTERRUPT_DISABLE | DECIMAL | OVERFLOW);
  }

  final void lda(int value) {
    a = value;
    result = value;
  }

  final void ldx(int value) {
    x = value;
    result = value;
  }

  final void ldy(int value) {
    y = value;
    result = value;
  }

  final void lax(int value) {
    x = value;
    lda(value);
  }

  final void ora(int value) {
    lda(a | value);
  }

  final void and(int value) {
    lda(a & value);
  }

  final void eor(int value) {
    lda(a ^ value);
  }

  final void adc(int value) {
    int sum = a + value + carry;
    flags = (flags & ~OVERFLOW) | (((a ^ sum) & (value ^ sum) & 0x80) >> 1);
    carry = sum >> 8;
    lda(sum & 0xFF);
  }

  final void sbc(int value) {
    adc(value ^ 0xFF);
  }

  final void compare(int register, int value) {
    int difference = register + 0x100 - value;
    carry = difference >> 8;
    result = difference & 0xFF;
  }

  final void bit(int value) {
    flags = (flags & ~OVERFLOW) | (value & OVERFLOW);
    result = (a & value) | ((value & 0x80) << 1);
  }

  final int asl(int value) {
    carry = value >> 7;
    result = (value << 1) & 0xFF;
    return result;
  }

  final int lsr(int value) {
    carry = value & 1;
    result = value >> 1;
    return result;
  }

  final int rol(int value) {
    result = ((value << 1) & 0xFF) | carry;
    carry = value >> 7;
    return result;
  }

  final int ror(int value) {
    result = (value >> 1) | (carry << 7);
    carry = value & 1;
    return result;
  }

  final int inc(int value) {
    result = (value + 1) & 0xFF;
    return result;
  }

  final int dec(int value) {
    result = (value - 1) & 0xFF;
    return result;
  }

  final int slo(int value) {
    int shifted = asl(value);
    ora(shifted);
    return shifted;
  }

  final int rla(int value) {
    int rotated = rol(value);
    and(rotated);
    return rotated;
  }

  final int sre(int value) {
    int shifted = lsr(value);
    eor(shifted);
    return shifted;
  }

  final int rra(int value) {
    int rotated = ror(value);
    adc(rotated);
    return rotated;
  }

  final int dcp(int value) {
    int lower = dec(value);
    compare(a, lower);
    return lower;
  }

  final int isc(int value) {
    int higher = inc(value);
    sbc(higher);
    return higher;
  }

  final void anc(int value) {
    and(value);
    carry = a >> 7;
  }

  final void arr(int value) {
    a = ror(a & value);
    carry = (a >> 6) & 1;
    flags = (flags & ~OVERFLOW) | ((a ^ (a << 1)) & OVERFLOW);
  }

  final void axs(int value) {
    compare(a & x, value);
    x = result;
  }

  final void ane(int value) {
    lda((a | ANE_NOISE) & x & value);
  }

  final void lxa(int value) {
    lax((a | lxaNoise) & value);
  }

  final void las(int value) {
    s &= value;
    lax(s);
  }

  @Override
  public void visit(StateVisitor state) {
    a = state.u8("a", a);
    x = state.u8("x", x);
    y = state.u8("y", y);
    s = state.u8("s", s);
    pc = state.u16("pc", pc);
    setStatus(state.u8("p", status()));
  }
}
