package twinpad.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** The build's tools and the page's libraries that only npm has: package.json's dependencies. */
final class NpmPackages {
  private static final String NPM =
      System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";

  /** Only what TeaVM uses itself, so that no browser is lost. */
  private static final List<String> FEATURES =
      List.of(
          "gc",
          "reference-types",
          "exception-handling",
          "bulk-memory",
          "sign-ext",
          "nontrapping-float-to-int",
          "multivalue");

  private final Path folder;

  /** They get a folder of their own, so that the linters can be installed at the same time. */
  NpmPackages(Path packageJson, Path folder) throws IOException, InterruptedException {
    this.folder = Files.createDirectories(folder);
    Files.copy(packageJson, folder.resolve("package.json"), StandardCopyOption.REPLACE_EXISTING);
    run(NPM, "install", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund", "--silent");
  }

  /** Rewrites a module with Binaryen's wasm-opt, which takes a fifth off its download. */
  void optimise(Path module) throws IOException, InterruptedException {
    // Fields that are never written become constant, so a loop fetches an array's content once. The
    // main passes may not assume a closed world: they would drop the functions that only JavaScript
    // calls.
    rewrite(module, "--closed-world", "--gto", "--type-finalizing");
    // A browser compiles one huge function worse than its parts.
    rewrite(module, "-Os", "--one-caller-inline-max-function-size=150");
    // Types that no cast tells apart become one, and the most used get the shortest numbers.
    rewrite(module, "--closed-world", "--type-merging", "--reorder-types");
  }

  private void rewrite(Path module, String... passes) throws IOException, InterruptedException {
    Path smaller = folder.resolve(module.getFileName());
    List<String> command = new ArrayList<>(List.of("node", "node_modules/binaryen/bin/wasm-opt"));
    command.addAll(List.of(passes));
    FEATURES.forEach(feature -> command.add("--enable-" + feature));
    command.addAll(
        List.of(
            module.toAbsolutePath().toString(), "--output", smaller.toAbsolutePath().toString()));
    run(command.toArray(String[]::new));
    Files.move(smaller, module, StandardCopyOption.REPLACE_EXISTING);
  }

  /** The library that encodes videos, as one module. */
  Path videoLibrary() {
    return folder.resolve("node_modules/mediabunny/dist/bundles/mediabunny.min.mjs");
  }

  private void run(String... command) throws IOException, InterruptedException {
    Process tool =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    tool.getInputStream().transferTo(System.err);
    if (tool.waitFor() != 0) {
      throw new IOException(command[0] + " ended with status " + tool.exitValue() + ".");
    }
  }
}
