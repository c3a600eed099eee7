package twinpad.site;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * One of the programs that TeaVM makes of the page's Java. TeaVM's Maven plugin would make them one
 * after the other, on one core.
 */
record CompiledModule(String file, String mainClass, Tuning tuning) {
  /** The slowest to make come first. */
  static final List<CompiledModule> ALL =
      List.of(
          new CompiledModule("player.wasm", "twinpad.web.app.PlayerModule", Tuning.FAST),
          new CompiledModule("console.wasm", "twinpad.web.api.ConsoleModule", Tuning.FAST),
          new CompiledModule("player.js", "twinpad.web.app.PlayerModule", Tuning.FAST),
          new CompiledModule("workshop.js", "twinpad.web.browser.WorkshopModule", Tuning.FAST),
          new CompiledModule("console.js", "twinpad.web.api.ConsoleModule", Tuning.FAST),
          new CompiledModule("unpack.js", "twinpad.web.browser.UnpackModule", Tuning.CHECKED),
          new CompiledModule("inspector.js", "twinpad.web.browser.InspectorModule", Tuning.CHECKED),
          new CompiledModule("qr.js", "twinpad.web.browser.QrModule", Tuning.PLAIN),
          new CompiledModule("sync.js", "twinpad.web.browser.SyncModule", Tuning.CHECKED));

  private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js";
  private static final int DIRECT_BUFFER_BYTES = 2 << 20;

  enum Tuning {
    /** For what runs the console. */
    FAST,
    /** For what reads other people's files or the network: every index and cast is checked. */
    CHECKED,
    PLAIN
  }

  /** The script that loads a WebAssembly module of TeaVM's. */
  static void copyRuntime(Path folder) throws IOException {
    try (InputStream runtime = requireNonNull(TeaVMTool.class.getResourceAsStream(RUNTIME))) {
      Files.copy(runtime, folder.resolve("wasm-runtime.js"), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  boolean isWebAssembly() {
    return file.endsWith(".wasm");
  }

  void compile(List<File> classPath, Path folder) throws IOException {
    TeaVMTool tool = new TeaVMTool();
    tool.setClassLoader(CompiledModule.class.getClassLoader());
    tool.setClassPath(classPath);
    tool.setMainClass(mainClass);
    tool.setTargetType(
        isWebAssembly() ? TeaVMTargetType.WEBASSEMBLY_GC : TeaVMTargetType.JAVASCRIPT);
    tool.setTargetDirectory(folder.toFile());
    tool.setTargetFileName(file);
    tool.setJsModuleType(JSModuleType.ES2015);
    tool.setObfuscated(true);
    tool.setStrict(tuning == Tuning.CHECKED);
    tool.setOptimizationLevel(
        tuning == Tuning.FAST ? TeaVMOptimizationLevel.FULL : TeaVMOptimizationLevel.SIMPLE);
    tool.setMinDirectBuffersSize(DIRECT_BUFFER_BYTES);
    tool.getTransformers().add(ColdCode.class.getName());
    try {
      tool.generate();
    } catch (TeaVMToolException failure) {
      throw new IOException("TeaVM failed on " + file + ".", failure);
    }
    TeaVMProblemRenderer.describeProblems(
        tool.getDependencyInfo().getCallGraph(),
        tool.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new IOException("TeaVM cannot compile " + file + ", for the reasons above.");
    }
  }
}
