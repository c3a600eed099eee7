package twinpad.web.app;

import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.netplay.NetplayClient;
import twinpad.saves.Saves;
import twinpad.web.commands.ArchiveOpening;
import twinpad.web.commands.BatchOpening;
import twinpad.web.commands.Exports;
import twinpad.web.commands.FileCommands;
import twinpad.web.commands.FileSorting;
import twinpad.web.commands.Filming;
import twinpad.web.commands.GameOpening;
import twinpad.web.commands.GameSettings;
import twinpad.web.commands.Home;
import twinpad.web.commands.OtherFiles;
import twinpad.web.commands.PatchOpening;
import twinpad.web.commands.SaveCommands;
import twinpad.web.commands.SaveOpening;
import twinpad.web.commands.SavesModel;
import twinpad.web.commands.Saving;
import twinpad.web.commands.TimeControls;
import twinpad.web.console.Console;
import twinpad.web.input.Controls;
import twinpad.web.library.ArchiveImport;
import twinpad.web.library.Catalog;
import twinpad.web.library.Library;
import twinpad.web.library.Line;
import twinpad.web.library.LineReader;
import twinpad.web.library.LineWriter;
import twinpad.web.library.Lines;
import twinpad.web.library.NamedSaves;
import twinpad.web.output.Screen;
import twinpad.web.output.Sound;
import twinpad.web.platform.Browser;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameChanging;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Turns;
import twinpad.web.session.shared.LobbyConnection;
import twinpad.web.session.shared.LobbyPlayer;
import twinpad.web.session.shared.LocalPlayers;
import twinpad.web.session.shared.RelayClients;
import twinpad.web.session.shared.SeatKeeping;
import twinpad.web.session.shared.SharedRecording;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.session.solo.SoloPlayback;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.store.Covers;
import twinpad.web.store.Preferences;
import twinpad.web.store.Seats;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.Questions;

/** The one place that builds the player's parts and joins them. No part knows this class. */
final class Assembly implements LobbyPlayer.Listener {
  final Notices notices;
  final Questions questions;
  final Sound sound;
  final Preferences preferences;
  final Controls controls;
  final Library library;
  final Lines lines;
  final ActiveSession active;
  final GameSwitcher switcher;
  final LobbyEntrance entrance;
  final TimeControls playback;
  final GameSettings settings;
  final SaveCommands saves;
  final Saving saving;
  final Exports exports;
  final Filming filming;
  final Home home;
  final FileCommands files;
  final FileCommands collection;
  final Startup startup;

  private final Browser browser;
  private final Screen screen;
  private final Seats seats;
  private final LineReader reader;
  private final RelayClients clients;
  private final SavesModel savesModel;

  Assembly(Browser browser, Console console, Game builtIn) {
    this.browser = browser;
    Page page = browser.page();
    notices = new Notices(page, browser::now);
    questions = new Questions(page);
    screen = new Screen(browser.devices(), builtIn.powerOn(), console.palette("", new byte[0]));
    sound = new Sound(browser.devices());
    preferences = new Preferences(browser.storage(), page);
    controls = new Controls(page, notices, preferences, browser::now);
    seats = new Seats(browser.storage(), browser.site().tabId());
    clients = new RelayClients(browser, console);

    Covers covers = new Covers(browser.storage());
    Saves slots = new Saves(browser.storage());
    Catalog catalog = new Catalog(slots, this::publishSaves);
    LineWriter writer =
        new LineWriter(
            slots, catalog, browser, notices, new Choice("Download a save", this::rescue));
    library = new Library(slots, catalog, console, browser, builtIn);
    lines = new Lines(slots, catalog, writer, browser);
    reader = new LineReader(slots, writer);

    Turns turns = new Turns(notices);
    active =
        new ActiveSession(
            soloSession(lines.powerOn(builtIn)),
            browser,
            console,
            controls,
            screen,
            sound,
            preferences,
            covers,
            library,
            this::publishSaves);
    switcher =
        new GameSwitcher(
            active, turns, lines, reader, library, catalog, notices, page, this::soloSession);
    entrance =
        new LobbyEntrance(
            active,
            switcher,
            turns,
            lines,
            this::sharedSession,
            seats,
            browser,
            preferences,
            notices);

    GameChanging changing = new GameChanging(active, switcher, turns, lines);
    GameOpening games =
        new GameOpening(
            active, switcher, entrance, changing, turns, library, lines, notices, questions);
    playback = new TimeControls(active, notices, page);
    settings = new GameSettings(active, switcher, changing, turns, console);
    savesModel = new SavesModel(active, lines, page);
    saves =
        new SaveCommands(
            active,
            switcher,
            entrance,
            turns,
            lines,
            reader,
            catalog,
            savesModel,
            questions,
            notices,
            page);
    saving =
        new Saving(active, turns, new NamedSaves(slots, catalog, browser), screen, notices, page);
    filming = new Filming(active, screen, notices, page);
    exports = new Exports(active, lines, console, browser, notices);
    home = new Home(active, games, turns, library, lines, catalog, covers, questions, page);
    FileSorting sorting = new FileSorting(console, preferences, library, turns);
    SaveOpening saveFiles = new SaveOpening(active, switcher, turns, library, questions);
    BatchOpening batches =
        new BatchOpening(
            sorting,
            turns,
            games,
            new PatchOpening(active, turns, library, games, saveFiles, console, questions),
            saveFiles,
            new ArchiveOpening(
                new ArchiveImport(catalog, lines, writer), active, switcher, turns, notices),
            new OtherFiles(console, preferences, settings, notices, page),
            switcher,
            lines,
            catalog,
            console,
            notices,
            questions,
            page);
    files = new FileCommands(sorting, batches, entrance, turns, page);
    collection = new FileCommands(sorting, batches, entrance, turns, page);
    startup =
        new Startup(
            browser.site(), turns, catalog, library, lines, switcher, entrance, saves, notices);
  }

  private SoloSession soloSession(Line line) {
    SoloPlayback frames =
        new SoloPlayback(line, browser, screen, sound, controls, notices, preferences);
    return new SoloSession(frames, lines, controls, notices, this::tookOver);
  }

  private SharedSession sharedSession(
      LobbyConnection.Role role, RelayClients.Entrance way, Seats.Seat seat)
      throws BadInputException {
    SharedRecording recording = new SharedRecording(lines, reader, seat.sharedLines());
    LobbyPlayer player =
        new LobbyPlayer(this, recording, library, controls, sound, notices, browser.page());
    NetplayClient client = clients.connect(way, player, preferences.nickname());
    LocalPlayers localPlayers =
        new LocalPlayers(client, clients, browser, seats, controls, notices);
    LobbyConnection lobby =
        new LobbyConnection(client, player, localPlayers, preferences, browser, role);
    SeatKeeping keeping =
        new SeatKeeping(seats, browser, role == LobbyConnection.Role.HOST || seat.hosted());
    return new SharedSession(lobby, recording, keeping, browser, screen, sound, controls, notices);
  }

  private void publishSaves() {
    savesModel.publish();
    home.publish();
  }

  private void rescue() {
    exports.state();
  }

  private void tookOver() {
    switcher.tookOver();
  }

  @Override
  public SoloSession solo() {
    return active.solo();
  }

  @Override
  public void changed() {
    active.publish();
  }

  @Override
  public void store() {
    active.store(true);
  }

  @Override
  public void saveAsked() {
    saving.saveShared();
  }
}
