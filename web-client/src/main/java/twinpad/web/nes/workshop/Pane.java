package twinpad.web.nes.workshop;

import twinpad.web.viewmodel.WireName;

/** The workshop's views. */
public enum Pane {
  STATUS,
  SCREEN,
  WATCHES,
  CODE,
  MEMORY,
  SEARCH,
  GRAPHICS,
  ROLL,
  TAKES,
  AUDIO,
  EXPORT,
  PROJECT;

  public String wireName() {
    return WireName.of(this);
  }
}
