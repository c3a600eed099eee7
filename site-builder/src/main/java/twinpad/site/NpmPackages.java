package twinpad.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The build's tools and the page's libraries that only npm has: package.json's dependencies. */
final class NpmPackages {
  private static final String NPM =
      System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";

  private final Path folder;

  /** They get a folder of their own, so that the linters can be installed at the same time. */
  NpmPackages(Path packageJson, Path folder) throws IOException, InterruptedException {
    this.folder = Files.createDirectories(folder);
    Files.copy(packageJson, folder.resolve("package.json"), StandardCopyOption.REPLACE_EXISTING);
    run(NPM, "install", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund", "--silent");
  }

  /** Rewrites a module with Binaryen's wasm-opt, which takes a sixth off its download. */
  void optimise(Path module) throws IOException, InterruptedException {
    Path smaller = folder.resolve(module.getFileName());
    run(
        "node",
        "node_modules/binaryen/bin/wasm-opt",
        "-Os",
        // Only what TeaVM uses itself, so that no browser is lost.
        "--enable-gc",
        "--enable-reference-types",
        "--enable-exception-handling",
        "--enable-bulk-memory",
        "--enable-sign-ext",
        "--enable-nontrapping-float-to-int",
        "--enable-multivalue",
        module.toAbsolutePath().toString(),
        "--output",
        smaller.toAbsolutePath().toString());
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
