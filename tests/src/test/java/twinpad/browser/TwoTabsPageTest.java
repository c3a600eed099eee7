package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Worker;
import org.junit.jupiter.api.Test;

/** One browser's storage, under several tabs and a connection that closes. */
class TwoTabsPageTest extends BrowserTest {
  /** Closes the connection that the next request uses, as a browser may do at any time. */
  private static final String CLOSE_THE_CONNECTION =
      """
      () => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...values) {
          IDBDatabase.prototype.transaction = transaction;
          this.close();
          self.wasClosed = true;
          return transaction.apply(this, values);
        };
      }""";

  /** Two seconds, in which a changed battery save is stored. */
  private static final int STORED_FRAMES = 120;

  @Test
  void aSecondTabKeepsSavingAfterTheFirstHasClosedAndBothGamesAreKept() {
    Tab first = visitor().visit(url()).openProbe(0);
    first.countTo(1);
    first.hurry(700);
    Tab second = first.sibling().visit(url());
    second.awaitCount(1);
    first.poll(
        () -> notices(first) + notices(second),
        text -> text.contains("Another tab has also played Probe"));
    for (int count = 2; count <= 4; count++) {
      first.countTo(count);
    }
    first.awaitFrames(STORED_FRAMES);
    first.page.close();

    second.countTo(2);
    second.awaitFrames(STORED_FRAMES);
    second.visit(url()).awaitCount(2);
    second.click("Saves").page.locator("[data-list=history] .entry:enabled").click();
    second.awaitCount(4);
  }

  @Test
  void oneTabThatChangesSettingsQuicklyNeverBlamesAnother() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0);
    byte[] state = tab.click("Saves").download("Download the state");
    tab.click("Game");
    for (int round = 0; round < 5; round++) {
      tab.page.getByLabel("Game Genie code").fill("SXIOPO");
      tab.click("Add").page.getByLabel("Region").selectOption("DENDY");
      assertThat(notices(tab)).doesNotContainIgnoringCase("tab");
      tab.open("start", state).awaitText("Loaded start");
    }
    tab.countTo(1);
    tab.awaitFrames(STORED_FRAMES);
    assertThat(notices(tab)).doesNotContainIgnoringCase("tab");
    tab.visit(url()).awaitCount(1);
  }

  @Test
  void aConnectionThatTheBrowserClosesIsOpenedAgain() {
    Tab tab = visitor().visit(url()).openProbe(0);
    Worker worker = tab.page.workers().get(0);
    worker.evaluate(CLOSE_THE_CONNECTION);
    tab.poll(() -> worker.evaluate("self.wasClosed"), Boolean.TRUE::equals);
    tab.countTo(1);
    tab.awaitFrames(STORED_FRAMES);
    assertThat(notices(tab)).doesNotContain("not being saved");
    tab.visit(url()).awaitCount(1);
  }

  private static String notices(Tab tab) {
    return tab.page.locator(".notices").innerText();
  }
}
