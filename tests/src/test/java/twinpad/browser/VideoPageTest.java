package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static twinpad.browser.Needs.Feature.EVERY_PICTURE;
import static twinpad.browser.Needs.Feature.SOUND;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.ppu.Palette;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.web.ProbeRom;

/** Videos as ffmpeg reads them. */
@Needs({EVERY_PICTURE, SOUND})
class VideoPageTest extends BrowserTest {
  private static final int FRAMES = 120;

  @TempDir private Path folder;

  /** What the probe shows on each frame of the {@link #movie}. */
  private final List<Integer> counts = new ArrayList<>();

  /** The picture changes on every other frame. */
  private byte[] movie(int frames) throws BadInputException {
    Timeline timeline = Timeline.startingAt(NesGame.open("Probe.nes", ProbeRom.bytes()).powerOn());
    for (int frame = 0; frame < frames; frame++) {
      timeline.record(frame % 2, frame < FRAMES);
      counts.add(ProbeRom.countShownBy(timeline.machine().pixels()[ProbeRom.CENTRE]));
    }
    return MovieFile.write(timeline.recording());
  }

  private Tab watching(String address, int frames) throws BadInputException {
    Tab tab = visitor().visit(address).openProbe(0).click("Saves");
    tab.open("run.tpmovie", movie(frames)).button("Close the movie").waitFor();
    return tab;
  }

  @Test
  void everyFrameIsThereOnceWithItsSoundThoughTheDeviceIsSlowAndTheLibraryIsOpened()
      throws Exception {
    Tab tab = watching(url(), FRAMES);
    JsonObject slowdown = new JsonObject();
    slowdown.addProperty("rate", 3);
    tab.page.context().newCDPSession(tab.page).send("Emulation.setCPUThrottlingRate", slowdown);
    Path video =
        tab.page.waitForDownload(() -> tab.click("Export a video").click("Library")).path();

    byte[] pixels =
        run(
            "ffmpeg -v error -i %s -fps_mode passthrough -s 1x1 -pix_fmt rgba -f rawvideo -",
            video);
    assertThat(probe("v", video)).isEqualTo(FRAMES);
    int firstDrawn = counts.lastIndexOf(-1) + 1;
    assertThat(IntStream.range(firstDrawn, FRAMES).mapToObj(frame -> nearestCount(pixels, frame)))
        .hasSizeGreaterThan(FRAMES - 10)
        .containsExactlyElementsOf(counts.subList(firstDrawn, FRAMES));
    // A codec pads the sound to its packets of about 20 ms.
    assertThat(secondsOfSound(video)).isCloseTo(FRAMES / 60.0988, within(0.05));
  }

  @Test
  void afterATakeHasEndedTheVideoIsThatTake() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0).click("Saves").click("Pause");
    tab.button("Play").waitFor();
    int start = tab.click("Start a take").diagnostics().frame();
    IntStream.range(0, 7).forEach(step -> tab.page.keyboard().press("."));
    tab.await(now -> now.frame() == start + 7);
    tab.download("End the take");
    tab.click("Play").awaitFrames(20);

    assertThat(probe("v", tab.page.waitForDownload(() -> tab.click("Export a video")).path()))
        .isEqualTo(7);
    assertThat(tab.button("A video of everything").isVisible()).isTrue();
  }

  @Test
  void aLongVideoShowsItsProgressAndCanBeCancelledAndBegunAgain() throws Exception {
    Tab tab = watching(url(), 5000);
    List<Download> downloads = new ArrayList<>();
    tab.page.onDownload(downloads::add);
    for (int attempt = 0; attempt < 2; attempt++) {
      Locator progress = tab.click("Export a video").page.getByLabel("Progress of the video");
      progress.waitFor();
      tab.poll(() -> progress.evaluate("(bar) => bar.value > 0"), Boolean.TRUE::equals);
      tab.click("Cancel the video").poll(progress::isHidden, Boolean.TRUE::equals);
    }
    assertThat(downloads).isEmpty();
  }

  @Test
  void onPlainHttpWhichHasNoWebCodecsItIsRecordedInRealTimeAndSaysSo() throws Exception {
    Tab tab = watching("http://" + Chromium.LAN_HOST + ":" + relay.port() + "/", FRAMES);
    Path video =
        tab.page
            .waitForDownload(() -> tab.click("Export a video").awaitText("in real time"))
            .path();
    assertThat(probe("v", video)).isPositive();
    assertThat(probe("a", video)).isPositive();
  }

  private static int nearestCount(byte[] pixels, int frame) {
    ToIntFunction<Integer> distance =
        count -> {
          int colour = Palette.standard()[ProbeRom.FIRST_COLOUR + count];
          return IntStream.range(0, 3)
              .map(
                  part ->
                      Math.abs(((colour >> (8 * part)) & 0xFF) - (pixels[4 * frame + part] & 0xFF)))
              .sum();
        };
    return IntStream.range(0, 8).boxed().min(Comparator.comparingInt(distance)).orElseThrow();
  }

  private int probe(String stream, Path video) throws Exception {
    String command =
        "ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of default=nw=1:nk=1 -select_streams ";
    return Integer.parseInt(new String(run(command + stream + " %s", video), UTF_8).strip());
  }

  private double secondsOfSound(Path video) throws Exception {
    return run("ffmpeg -v error -i %s -ac 1 -ar 8000 -f u8 -", video).length / 8000.0;
  }

  private byte[] run(String command, Path video) throws Exception {
    List<String> words =
        Stream.of(command.split(" ", -1))
            .map(word -> word.replace("%s", video.toString()))
            .toList();
    Path errors = folder.resolve("errors");
    Process tool = new ProcessBuilder(words).redirectError(errors.toFile()).start();
    byte[] output = tool.getInputStream().readAllBytes();
    assertThat(tool.waitFor()).as(Files.readString(errors)).isZero();
    return output;
  }
}
