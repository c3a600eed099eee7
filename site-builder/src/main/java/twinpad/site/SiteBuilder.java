package twinpad.site;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The build step that compiles the page's Java, and has the site packed. */
public final class SiteBuilder {
  private SiteBuilder() {}

  /** Arguments: the static folder, a folder for TeaVM's output, and the site to replace. */
  public static void main(String[] arguments)
      throws IOException, InterruptedException, URISyntaxException {
    Path source = Path.of(arguments[0]);
    Path compiled = Files.createDirectories(Path.of(arguments[1]));
    List<File> classPath = classPath();
    NpmPackages npm = addFromNpm(source.resolveSibling("site-builder/package.json"), compiled);
    CompiledModule.copyRuntime(compiled);
    Cores.forEach(
        CompiledModule.ALL,
        module -> {
          module.compile(classPath, compiled);
          if (npm != null && module.isWebAssembly() && !SitePacker.isUnoptimised()) {
            npm.optimise(compiled.resolve(module.file()));
          }
        });
    SitePacker.pack(source, compiled, Path.of(arguments[2]));
  }

  /** Maven's exec plugin has loaded this class from that of the page's module. */
  private static List<File> classPath() throws URISyntaxException {
    List<File> entries = new ArrayList<>();
    for (URL entry : ((URLClassLoader) SiteBuilder.class.getClassLoader()).getURLs()) {
      entries.add(new File(entry.toURI()));
    }
    return entries;
  }

  /** Null on a machine where npm does not work. */
  private static @Nullable NpmPackages addFromNpm(Path packageJson, Path compiled)
      throws InterruptedException {
    try {
      NpmPackages npm = new NpmPackages(packageJson, compiled.resolveSibling("npm"));
      Files.copy(
          npm.videoLibrary(),
          compiled.resolve("video-library.js"),
          StandardCopyOption.REPLACE_EXISTING);
      return npm;
    } catch (IOException failure) {
      System.err.println(
          "The site is built without npm's packages: its download is a quarter larger, and it"
              + " records videos in real time. "
              + failure.getMessage());
      return null;
    }
  }
}
