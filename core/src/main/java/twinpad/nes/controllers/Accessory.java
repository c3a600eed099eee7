package twinpad.nes.controllers;

import org.jspecify.annotations.Nullable;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.ppu.LightSensor;
import twinpad.state.Stateful;

/** A device that shares the two ports with the pads, or stands between them and the console. */
abstract class Accessory implements Stateful {
  /** Null where the ports need nothing beyond their own pads and Zapper. */
  static @Nullable Accessory of(
      Controllers controllers, SettingValues settings, LightSensor sensor) {
    if (settings.get(Setting.VS_PPU) != 0) {
      return new VsPanel(settings, controllers == Controllers.ZAPPER ? sensor : null);
    }
    if (controllers == Controllers.TABLET) {
      return new Tablet();
    }
    if (controllers.isMat()) {
      return new Mat(controllers);
    }
    return controllers.isPaddle() ? new Paddle(controllers == Controllers.FAMICOM_ARKANOID) : null;
  }

  /** Takes the frame's {@link InputWord#shared} controls. */
  abstract void startFrame(int controls);

  /** The three output pins, as they are written to $4016. */
  void output(int pins) {}

  /** The strobe is high. Returns the masks that the pads' shift registers take. */
  abstract int load(int pads);

  /** What a read of a port gives, where {@code pad} is the bit from that port's pad. */
  abstract int read(int port, int pad);
}
