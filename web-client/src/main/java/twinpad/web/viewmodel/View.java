package twinpad.web.viewmodel;

/**
 * Every part of a page that a {@link Model} can be shown in. The markup and the scripts write it in
 * camel case, and the build checks them against this list.
 */
public enum View {
  ACT,
  ADDRESS,
  BINDINGS,
  BROWSING,
  CAUGHT_UP,
  CHAT,
  COVER,
  DETAIL,
  DIAGNOSTICS,
  DOWNLOAD,
  GAME,
  HELP,
  HOME,
  INSPECT,
  INSPECTOR,
  INVITATION,
  KEYS,
  LISTENING,
  LOBBY,
  NOTICES,
  PAD,
  PERSIST,
  PLAYBACK,
  PREFERENCES,
  PREVIEW,
  QUESTION,
  RECORDING,
  REPORT,
  ROOMS,
  SCREENSHOT,
  SHELF,
  SYNC,
  SYNC_QUESTION,
  TOUCHED,
  UNPACK,
  VIDEO,
  VIDEO_FRAME,

  // Scripts show these themselves.
  BENCHMARK,
  BUSY,
  COLLECTING,
  LISTING,
  RENAMING,
  DIRECT,
  IDLE,
  RELAY,
  STARTED,
  STOPPED,
  STORAGE,
  SYNC_WANTED;

  private final String wireName = WireName.of(this);

  public String wireName() {
    return wireName;
  }
}
