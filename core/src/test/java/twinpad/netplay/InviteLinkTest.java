package twinpad.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;

class InviteLinkTest {
  private static final String SECRET = "0123456789abcdef0123456789abcdef";

  @Test
  void linksAndSocketsLieBesideThePageHoweverItsAddressIsWritten() {
    for (String ending : List.of("", "/", "/index.html", "/?from=chat#join=old")) {
      String page = "https://example.org/games/nes" + ending;
      assertThat(InviteLink.of(page, SECRET))
          .isEqualTo("https://example.org/games/nes/#join=" + SECRET);
      assertThat(InviteLink.socketOf(page)).isEqualTo("wss://example.org/games/nes/socket");
    }
  }

  @Test
  void aLinkPastedFromASentenceStillGivesItsSecret() throws BadInputException {
    assertThat(InviteLink.secretOf(" http://lan.test:8080/#join=" + SECRET + ").\n"))
        .isEqualTo(SECRET);
  }
}
