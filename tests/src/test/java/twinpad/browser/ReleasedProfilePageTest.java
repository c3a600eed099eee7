package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.web.ReleasedProfile;

class ReleasedProfilePageTest extends BrowserTest {
  /** The database as release 0e7ab7e made it. */
  private static final String FILL =
      """
      (entries) => new Promise((filled) => {
        const request = indexedDB.open('twinpad', 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('entries');
          for (const [key, value] of Object.entries(entries)) {
            store.put(Int8Array.from(atob(value), (letter) => letter.charCodeAt(0)), key);
          }
        };
        request.onsuccess = () => filled(request.result.close());
      })""";

  @Test
  void aProfileOfTheFirstReleaseGoesOnAndItsPastCanBeScrubbed() throws Exception {
    Tab tab = visitor();
    tab.page.navigate(url() + "check.html");
    tab.page.evaluate(FILL, ReleasedProfile.entries());

    tab.visit(url()).awaitCount(3);
    assertThat(tab.page.getByLabel("Nickname").inputValue()).isEqualTo("Zoë");
    tab.countTo(4);
    tab.scrubTo(50);
    tab.awaitCount(1);
    tab.click("Saves").click("Load Castle").awaitCount(2);
    tab.countTo(3);
  }
}
