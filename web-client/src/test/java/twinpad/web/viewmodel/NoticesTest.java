package twinpad.web.viewmodel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NoticesTest {
  private final RecordingPage page = new RecordingPage();
  private final Notices notices = new Notices(page, () -> 0);

  @Test
  void newsFadesSoonAProblemLaterAndOneWithARemedyStays() {
    notices.news("Saved.");
    notices.problem("This is no game.");
    notices.problem("Storage is full.", new Choice("Download a save", () -> {}));
    notices.expire(15_000);
    assertThat(page.notices()).containsExactly("This is no game.", "Storage is full.");
    notices.expire(60_000);
    assertThat(page.notices()).containsExactly("Storage is full.");
  }

  @Test
  void aFloodOfNewsDoesNotPushAProblemOut() {
    notices.problem("Storage is full.");
    for (int i = 0; i < 10; i++) {
      notices.news("Message " + i);
    }
    assertThat(page.notices()).containsExactly("Storage is full.", "Message 8", "Message 9");
  }

  @Test
  void anOfferThatIsClickedTwiceRunsOnce() {
    int[] runs = {0};
    notices.offer("Loaded.", new Choice("Undo", () -> runs[0]++));
    String id = page.column("notices", "rows", "id").get(0);
    notices.accept(id);
    notices.accept(id);
    assertThat(runs[0]).isEqualTo(1);
  }
}
