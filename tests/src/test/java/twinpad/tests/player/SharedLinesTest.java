package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.GameId;
import twinpad.machine.StateFile;
import twinpad.tests.netplay.World;
import twinpad.timeline.MovieFile;
import twinpad.web.store.Seats;

/** What becomes of each player's own game and of the shared one, around a lobby. */
class SharedLinesTest {
  private final World world = new World(1);
  private final TrailConsole console = new TrailConsole();
  private SimulatedTab ann;
  private SimulatedTab bea;

  @BeforeEach
  void eachPlaysAlone() {
    ann = person("Ann");
    bea = person("Bea");
  }

  private SimulatedTab person(String name) {
    SimulatedTab tab = SimulatedTab.open(world, console, new Profile(world), "");
    tab.player.preferences().setNickname(name);
    tab.play(12);
    return tab;
  }

  private void playTogether(SimulatedTab host, SimulatedTab guest) {
    world.run(1000);
    guest.player.together().visit(host.fragment());
    guest.player.together().join();
    host.play(15);
    assertThat(guest.stage()).isEqualTo("PLAYING");
  }

  private void leave(SimulatedTab tab) {
    tab.player.together().leave();
    world.run(1500);
  }

  private List<Long> pastOf(SimulatedTab tab) throws BadInputException {
    return console.pastOf(tab.state().hash);
  }

  private SimulatedTab beaResumesTheNextDay() {
    ann.player.together().invite();
    playTogether(ann, bea);
    leave(bea);
    leave(ann);
    SimulatedTab next = bea.reload();
    next.player.saves().resumeSession(next.page.column("shelf", "cards", "id").get(0));
    world.run(2000);
    return next;
  }

  @Test
  void aGuestWhoHostsTheSharedGameReturnsToTheirOwnAfterIt() throws Exception {
    long own = bea.state().hash;
    bea = beaResumesTheNextDay();
    playTogether(bea, ann);
    long shared = bea.state().hash;
    leave(bea);
    assertThat(pastOf(bea)).contains(own);
    assertThat(bea.page.column("shelf", "history", "title")).containsExactly("Mine", "With Ann");
    bea.accept("Go on with the shared one");
    world.run(1500);
    assertThat(pastOf(bea)).contains(shared);
    bea.accept("Undo");
    world.run(1500);
    assertThat(pastOf(bea)).contains(own);
  }

  @Test
  void aGameThatIsHeldForAFriendIsStillHeldAfterAReload() throws Exception {
    bea = beaResumesTheNextDay();
    long held = bea.state().hash;
    bea = bea.reload();
    world.run(5000);
    assertThat(bea.state().hash).isEqualTo(held);
    playTogether(bea, ann);
    assertThat(pastOf(ann)).contains(held);
  }

  @Test
  void aHostWhoReloadsAndLeavesPlaysOnWithTheSharedGameAndItsPast() throws Exception {
    ann.player.together().invite();
    playTogether(ann, bea);
    ann = ann.reload();
    ann.play(5);
    long shared = ann.state().hash;
    leave(ann);
    assertThat(pastOf(ann)).contains(shared);
    assertThat(MovieFile.read(ann.download(ann.player.exports()::movie)).length())
        .isGreaterThan(18 * TrailGame.RATE);
    assertThat(ann.page.column("shelf", "history", "title"))
        .containsExactly("With Bea, then alone", "With Bea", "Before playing together");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 60_000})
  void aGuestWhoClosesTheTabAndJoinsAgainGetsTheirSeat(int millisLater) {
    ann.player.together().invite();
    playTogether(ann, bea);
    bea.kill();
    world.run(millisLater);
    SimulatedTab next = SimulatedTab.open(world, console, bea.profile, ann.fragment());
    world.run(500);
    next.player.together().join();
    world.run(3000);
    assertThat(next.stage()).isEqualTo("PLAYING");
    assertThat(next.page.column("lobby", "members", "name")).containsExactly("Ann", "Bea (you)");
  }

  private void changeGame(int number) {
    ann.drop(Map.of("game" + number, console.game(number).file()));
    world.run(1000);
    ann.player.questions().answer(ann.page.column("question", "rows", "id").get(0));
    ann.play(14);
    assertThat(bea.stage()).isEqualTo("PLAYING");
  }

  @Test
  void eachGameOfAnEveningKeepsItsOwnSaveAndMovieForBothPlayersOverAReload() throws Exception {
    ann.player.together().invite();
    playTogether(ann, bea);
    long first = bea.state().hash;
    changeGame(1);
    long second = bea.state().hash;
    assertThat(pastOf(bea)).doesNotContain(first);
    ann = ann.reload();
    bea = bea.reload();
    world.run(3000);

    changeGame(0);
    for (SimulatedTab tab : List.of(ann, bea)) {
      assertThat(pastOf(tab)).contains(first);
      assertThat(MovieFile.read(tab.download(tab.player.exports()::movie)).length())
          .isGreaterThan(26 * TrailGame.RATE);
      assertThat(tab.page.column("shelf", "history", "title"))
          .filteredOn(title -> title.startsWith("With"))
          .hasSize(1);
    }
    changeGame(1);
    assertThat(pastOf(bea)).contains(second);
  }

  @Test
  void theDayAfterEachHasTheSamePadWhoeverInvites() {
    bea = beaResumesTheNextDay();
    playTogether(bea, ann);
    assertThat(ann.page.column("lobby", "members", "detail"))
        .satisfiesExactly(
            host -> assertThat(host).startsWith("Pad 2 · host"),
            guest -> assertThat(guest).startsWith("Pad 1"));
  }

  @Test
  void threeFriendsGetTheirOwnPadsBackInWhateverOrderTheyCome() {
    SimulatedTab cy = person("Cy");
    for (List<SimulatedTab> guests : List.of(List.of(bea, cy), List.of(cy, bea))) {
      ann.player.together().invite();
      world.run(1000);
      ann.player.lobby().setSeats("3");
      guests.forEach(guest -> playTogether(ann, guest));
      assertThat(cy.page.column("lobby", "members", "detail").get(1 + guests.indexOf(cy)))
          .startsWith("Pad 3");
      List.of(bea, cy, ann).forEach(this::leave);
    }
  }

  @Test
  void aRoomIsStillListedAfterHalfAYearAndAnOrdinaryLobbyIsNot() {
    Seats seats = new Seats(ann.storage(), "tab");
    long day = 24 * 3_600_000L;
    seats.keep("lobby", day, Seats.Seat.of(new byte[1]));
    seats.keep(
        "room", day, new Seats.Seat(new byte[1], false, "", false, List.of(), "Friday", false));
    world.run(500);
    List<Object> found = new ArrayList<>();
    seats.rooms(180 * day, found::add);
    world.run(500);
    seats.find("lobby", 180 * day, seat -> found.add(seat.exists()));
    world.run(500);
    assertThat(found).containsExactly(Map.of("room", "Friday"), false);
  }

  @Test
  void aSecondPlayerAtTheHostsScreenFollowsAChangeOfGame() {
    ann.player.together().invite();
    playTogether(ann, bea);
    ann.player.lobby().addLocalPlayer();
    ann.play(3);
    changeGame(1);
    assertThat(bea.page.column("lobby", "members", "detail"))
        .hasSize(3)
        .allMatch(detail -> detail.endsWith(" ms"));
  }

  @Test
  void aSettingIsChangedForAllAlsoBackToWhatALoadedSaveHadReplaced() throws Exception {
    ann.player.settings().setControllers("other");
    world.run(500);
    byte[] state = ann.download(ann.player.exports()::state);
    ann.player.settings().setControllers("as before");
    ann.player.together().invite();
    playTogether(ann, bea);
    GameId usual = StateFile.gameOf(bea.download(bea.player.exports()::state));
    ann.drop(Map.of("other.tpstate", state));
    world.run(2000);
    assertThat(StateFile.gameOf(bea.download(bea.player.exports()::state))).isNotEqualTo(usual);

    ann.player.settings().setControllers("as before");
    world.run(2000);
    assertThat(StateFile.gameOf(bea.download(bea.player.exports()::state))).isEqualTo(usual);
  }

  @Test
  void aRoomThatWasJustLeftOpensInAnotherTabWithTheSameSeat() {
    Profile browser = new Profile(world);
    SimulatedTab guest = SimulatedTab.open(world, console, browser, "");
    ann.player.together().invite();
    playTogether(ann, guest);
    ann.player.lobby().keepAs("Friday");
    world.run(500);
    SimulatedTab other = SimulatedTab.open(world, console, browser, "");
    leave(guest);
    other.player.together().openRoom(guest.page.column("rooms", "rows", "id").get(0));
    world.run(3000);
    assertThat(ann.page.column("lobby", "members", "name")).hasSize(2);
    assertThat(other.stage()).isEqualTo("PLAYING");
  }

  @Test
  void aForgottenRoomLeavesTheList() {
    ann.player.together().invite();
    playTogether(ann, bea);
    ann.player.lobby().keepAs("Friday");
    world.run(500);
    leave(bea);
    assertThat(bea.page.column("rooms", "rows", "name")).containsExactly("Friday");
    bea.player.rooms().forget(bea.page.column("rooms", "rows", "id").get(0));
    world.run(1000);
    assertThat(bea.reload().page.value("rooms", "any")).isNotEqualTo(true);
    assertThat(bea.page.column("rooms", "rows", "name")).isEmpty();
  }
}
