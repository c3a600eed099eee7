package twinpad.web.nes.workshop;

import java.util.ArrayList;
import java.util.List;
import twinpad.machine.Buttons;
import twinpad.machine.Game;

/**
 * A column of the piano roll. It is held where the masked bits of the input word have its value.
 */
record RollColumn(String group, String letter, String name, long mask, long value) {
  /** The order of a pad's columns, by bit, and their letters. */
  private static final int[] PAD_ORDER = {4, 5, 6, 7, 2, 3, 1, 0};

  private static final String PAD_LETTERS = "ABsS↑↓←→";

  boolean isHeldIn(long input) {
    return (input & mask) == value;
  }

  /** One for each button of everything that is plugged in. */
  static List<RollColumn> of(Game game) {
    Buttons buttons = game.buttons();
    List<RollColumn> columns = new ArrayList<>();
    for (int seat = 0; seat < buttons.padsPluggedIn(); seat++) {
      for (int bit : PAD_ORDER) {
        long mask = game.addControls(0, seat, 1 << bit);
        String pad = "Pad " + (seat + 1);
        columns.add(
            new RollColumn(
                pad,
                PAD_LETTERS.substring(bit, bit + 1),
                pad + " " + buttons.names().get(bit),
                mask,
                mask));
      }
    }
    add(columns, game, "Console", "R", "Reset", buttons.reset());
    add(columns, game, "Console", "P", "Power", buttons.power());
    add(columns, game, "Console", "M", "Microphone", buttons.microphone());
    add(
        columns,
        game,
        "Console",
        "F",
        "Trigger",
        buttons.lightGunPluggedIn()
            ? buttons.lightGun(-1, -1, true)
            : buttons.paddlePluggedIn() ? buttons.paddle(-1, true) : 0);
    for (int slot = 0; slot < buttons.coinSlots(); slot++) {
      add(columns, game, "Console", "¢", "Coin " + (slot + 1), buttons.coin(slot));
    }
    add(columns, game, "Console", "V", "Service", buttons.service());
    for (int sensor = 0; sensor < buttons.matSensors(); sensor++) {
      add(
          columns,
          game,
          "Mat",
          Integer.toString(sensor + 1),
          "Mat " + (sensor + 1),
          buttons.step(sensor));
    }
    for (int side = 1; side <= game.diskSides(); side++) {
      columns.add(
          new RollColumn(
              "Side",
              Integer.toString(side),
              "Insert side " + side,
              game.addControls(0, 0, buttons.insertSide(-1)),
              game.addControls(0, 0, buttons.insertSide(side))));
    }
    return columns;
  }

  private static void add(
      List<RollColumn> columns, Game game, String group, String letter, String name, int controls) {
    long mask = game.addControls(0, 0, controls);
    if (mask != 0) {
      columns.add(new RollColumn(group, letter, name, mask, mask));
    }
  }
}
