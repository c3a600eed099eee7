package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;

/** A collection of games: adding it, and finding one's way in it. */
class LibraryPageTest extends BrowserTest {
  private static byte[] zipOfGames(int count) {
    Map<String, byte[]> files = new TreeMap<>();
    for (int number = 1; number <= count; number++) {
      files.put("Set/Game " + number + ".nes", ProbeRom.twin(number));
    }
    files.put("Set/read me.txt", "Have fun".getBytes(UTF_8));
    files.put("__MACOSX/Set/._Game 1.nes", new byte[100]);
    return Zips.of(files);
  }

  private static List<String> titles(Tab tab) {
    return tab.page.locator(".covers strong").allTextContents();
  }

  @Test
  void anArchiveOfManyGamesIsAddedAndCanBeSearchedSortedStarredAndRenamed() {
    Tab tab = visitor().visit(url()).open("set.zip", zipOfGames(50));
    tab.awaitText("Added 50 games to the library.");
    assertThat(tab.page.locator(".skipped strong").allTextContents())
        .containsExactly("read me.txt");

    tab.click("Close").click("Library").awaitText("In this browser · 51");
    tab.page.getByLabel("Sort by").selectOption("Title");
    assertThat(titles(tab)).hasSizeLessThan(51).startsWith("Brink", "Game 1", "Game 2");
    tab.page.getByLabel("Search the library").fill("game 50");
    tab.click("Game 50 is a favourite").click("Rename Game 50");
    tab.page.getByLabel("The game's name").fill("Zoo <i>");
    tab.page.keyboard().press("Enter");
    tab.button("Rename Zoo <i>").waitFor();

    tab.visit(url()).click("Library");
    tab.poll(
        () -> titles(tab), shown -> shown.indexOf("Zoo <i>") == 0 && shown.get(1).equals("Brink"));
    tab.page.locator(".covers li").last().scrollIntoViewIfNeeded();
    tab.poll(() -> titles(tab), shown -> shown.size() == 51);
  }

  @Test
  void addingAFolderCanBeStoppedAndKeepsWhatWasAdded(@TempDir Path folder) throws IOException {
    Path deep = Files.createDirectories(folder.resolve("a/b"));
    for (int number = 1; number <= 250; number++) {
      Files.write(deep.resolve("Game " + number + ".nes"), ProbeRom.twin(number));
    }
    Tab tab = visitor().visit(url());
    // The player's hand is on the button as soon as the third file is under way.
    tab.page.evaluate(
        """
        () => new MutationObserver(() => {
          if (/file 3 of 250/.test(document.querySelector('.collecting').textContent)) {
            document.getElementById('stop-collecting').click();
          }
        }).observe(document.querySelector('.collecting p'), { childList: true })""");
    tab.click("Library").page.getByLabel("Add a folder").setInputFiles(folder);

    tab.awaitText("Stopped. Added 3 games to the library.");
    tab.awaitText("In this browser · 4");
  }
}
