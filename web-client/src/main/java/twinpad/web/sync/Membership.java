package twinpad.web.sync;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.protocol.sync.SyncWire;

/** The library that this browser syncs with. Each time it joins one, it is a new device. */
record Membership(String secret, String device) {
  /** The page loads sync when it finds this in storage. */
  static final String KEY = "sync/membership";

  static final String LEDGERS = "sync/ledger/";

  private static final String MARK = "#sync=";
  private static final int SECRET_BYTES = 16;

  static Membership ofNewLibrary(SyncPlatform platform) {
    return of(Bytes.copyOf(platform.randomBytes(SECRET_BYTES)).hex(), platform);
  }

  static Membership of(String secret, SyncPlatform platform) {
    return new Membership(secret, Bytes.copyOf(platform.randomBytes(SyncWire.DEVICE_BYTES)).hex());
  }

  /** Empty if the text holds no whole link. What a message puts around one does not matter. */
  static String secretIn(String text) {
    String link = text.toLowerCase(Locale.ROOT);
    int start = link.indexOf(MARK) + MARK.length();
    int end = start;
    while (end < link.length() && "0123456789abcdef".indexOf(link.charAt(end)) >= 0) {
      end++;
    }
    return link.contains(MARK) && end - start == 2 * SECRET_BYTES ? link.substring(start, end) : "";
  }

  static @Nullable Membership decode(byte[] stored) {
    try {
      ByteReader in = new ByteReader(stored, "The sync link");
      return new Membership(in.text(), in.text());
    } catch (BadInputException missing) {
      return null;
    }
  }

  byte[] encode() {
    return new ByteWriter().text(secret).text(device).toArray();
  }

  String link(String pageUrl) {
    return pageUrl + MARK + secret;
  }

  String ledgerPrefix() {
    return LEDGERS + device + "/";
  }
}
