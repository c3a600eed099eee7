package twinpad.nes.boards;

import twinpad.nes.cartridge.Chip;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * A two-wire EEPROM. The 24C02 speaks I2C: a device byte, an address and data. The older X24C01
 * takes the address and the direction in one byte. Games use its bits lowest first, which only
 * permutes the cells; saves from other emulators are in that order.
 */
final class SerialEeprom implements Stateful {
  private static final int IDLE = 0;
  private static final int DEVICE = 1;
  private static final int ADDRESS = 2;
  private static final int WRITING = 3;
  private static final int READING = 4;
  private static final int ACKNOWLEDGE_BIT = 8;

  final Chip cells;
  private final boolean small;

  private boolean clock;
  private boolean data;
  private boolean output = true;
  private int phase;
  private int nextPhase;

  /** Rising clock edges in the present byte. */
  private int bit;

  private int shifter;
  private int address;

  SerialEeprom(int size) {
    cells = Chip.ofSize(size);
    small = size == 128;
  }

  boolean clock() {
    return clock;
  }

  boolean output() {
    return output;
  }

  /** Data changes while the clock is high only to start or stop a transfer. */
  void drive(boolean newClock, boolean newData) {
    if (clock && newClock && data != newData) {
      phase = newData ? IDLE : small ? ADDRESS : DEVICE;
      bit = 0;
      output = true;
    } else if (phase != IDLE && newClock && !clock) {
      rise(newData);
    } else if (phase != IDLE && clock && !newClock) {
      fall();
    }
    clock = newClock;
    data = newData;
  }

  private void rise(boolean level) {
    if (bit < ACKNOWLEDGE_BIT) {
      shifter = (shifter & ~mask()) | (level ? mask() : 0);
    } else if (phase == READING) {
      address = (address + 1) % cells.size();
      nextPhase = level ? IDLE : READING;
    }
    bit = Math.min(bit + 1, ACKNOWLEDGE_BIT + 1);
  }

  private void fall() {
    if (bit > ACKNOWLEDGE_BIT) {
      bit = 0;
      phase = nextPhase;
    }
    if (bit < ACKNOWLEDGE_BIT) {
      output = phase != READING || (cells.read(address) & mask()) != 0;
    } else {
      output = phase == READING || !takeByte();
    }
  }

  /** Returns whether the chip acknowledges it. */
  private boolean takeByte() {
    if (phase == DEVICE) {
      nextPhase = (shifter & 0xF0) != 0xA0 ? IDLE : (shifter & 1) != 0 ? READING : ADDRESS;
    } else if (phase == ADDRESS) {
      address = shifter % cells.size();
      nextPhase = small && shifter >= 0x80 ? READING : WRITING;
    } else {
      cells.write(address, shifter);
      address = (address + 1) % cells.size();
    }
    return nextPhase != IDLE;
  }

  private int mask() {
    return small ? 1 << bit : 0x80 >> bit;
  }

  @Override
  public void visit(StateVisitor state) {
    cells.visit(state, "cells");
    clock = state.flag("clock", clock);
    data = state.flag("data", data);
    output = state.flag("output", output);
    phase = state.upTo("phase", phase, READING);
    nextPhase = state.upTo("nextPhase", nextPhase, READING);
    bit = state.upTo("bit", bit, ACKNOWLEDGE_BIT + 1);
    shifter = state.u8("shifter", shifter);
    address = state.upTo("address", address, cells.size() - 1);
  }
}
