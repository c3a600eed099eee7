package twinpad.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SitePackerTest {
  @TempDir private Path root;

  @BeforeEach
  void writeSources() throws Exception {
    write("static/index.html", "<!-- include parts/link.html -->");
    write("static/parts/link.html", "./assets/main.js");
    write("static/assets/main.js", "one");
    write("static/assets/page/main.js", "");
    write("static/assets/worker/worker.js", "");
    write("static/assets/sound/worklet.js", "");
    write("static/assets/worker/sync.js", "");
    write("static/game/builtin.nes", "game");
    write("compiled/player.wasm", "core");
    write("compiled/qr.js", "codes");
  }

  @Test
  void thePagePointsAtAnAssetThatHasAGzippedTwin() throws Exception {
    Path twin = root.resolve("site").resolve(pack() + ".gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(twin))) {
      assertThat(in).hasContent("one");
    }
  }

  @Test
  void theAssetsAreRenamedExactlyWhenTheirContentChanges() throws Exception {
    String first = pack();
    assertThat(pack()).isEqualTo(first);
    write("compiled/player.wasm", "a newer core");
    assertThat(pack()).isNotEqualTo(first);
    assertThat(root.resolve("site").resolve(first)).doesNotExist();
  }

  private String pack() throws Exception {
    SitePacker.pack(root.resolve("static"), root.resolve("compiled"), root.resolve("site"));
    return Files.readString(root.resolve("site/index.html"));
  }

  private void write(String name, String text) throws Exception {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  @Test
  void aScriptLosesItsCommentsAndKeepsItsLinesAndAddresses() throws Exception {
    write(
        "static/assets/main.js",
        "// Why.\n/**\n * What.\n */\ngo(/** @type {URL} */ ('ws://host/*'));\n");
    assertThat(root.resolve("site").resolve(pack()))
        .content(UTF_8)
        .isEqualTo("\n\n\n\ngo( ('ws://host/*'));\n");
  }

  @Test
  void aBundleHoldsItsImportsAndAModuleStaysOnlyWhereAnotherScriptImportsIt() throws Exception {
    write(
        "static/assets/page/main.js",
        "import { a } from './own.js';\nimport { b } from '../core/both.js';\nalert(a + b);");
    write("static/assets/page/own.js", "export const a = 'first';");
    write("static/assets/core/both.js", "export const b = 'second';");
    write("static/api.js", "import { b } from './assets/core/both.js';");
    Path assets = root.resolve("site").resolve(pack()).getParent();
    assertThat(assets.resolve("page/main.js"))
        .content(UTF_8)
        .contains("first", "second")
        .doesNotContain("import");
    assertThat(assets.resolve("page/own.js")).doesNotExist();
    assertThat(assets.resolve("core/both.js")).exists();
  }
}
