package twinpad.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DependencyOptions;
import com.google.javascript.jscomp.ModuleIdentifier;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.net.URI;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Joins a script and all that it imports into one minified file. As separate modules, the scripts
 * of a first visit would cost more in headers and in poorer compression than they weigh.
 */
final class Bundler {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .* from '(.*)';");

  private Bundler() {}

  /**
   * Replaces each entry script by its bundle, and drops the modules that nothing imports any more.
   * In a bundle, {@code import.meta.url} is the entry's address, and no class may have private
   * fields, which the compiler cannot read.
   */
  static void bundle(Map<String, byte[]> files, List<String> entries) {
    Set<String> absorbed = new HashSet<>();
    for (String entry : entries) {
      Set<String> modules = withImports(files, entry);
      files.put(entry, compile(files, modules, entry));
      absorbed.addAll(modules);
    }
    entries.forEach(absorbed::remove);
    Set<String> unused = new HashSet<>(absorbed);
    for (String name : files.keySet()) {
      if (name.endsWith(".js") && !absorbed.contains(name)) {
        unused.removeAll(withImports(files, name));
      }
    }
    files.keySet().removeAll(unused);
  }

  private static Set<String> withImports(Map<String, byte[]> files, String script) {
    Set<String> modules = new LinkedHashSet<>(List.of(script));
    for (MatchResult found : IMPORT.matcher(text(files, script)).results().toList()) {
      modules.addAll(withImports(files, URI.create(script).resolve(found.group(1)).getPath()));
    }
    return modules;
  }

  private static byte[] compile(Map<String, byte[]> files, Set<String> modules, String entry) {
    CompilerOptions options = new CompilerOptions();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    options.setLanguageIn(CompilerOptions.LanguageMode.UNSTABLE);
    options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
    options.setChunkOutputType(CompilerOptions.ChunkOutputType.ES_MODULES);
    options.setAllowDynamicImport(true);
    options.setEmitUseStrict(false);
    options.setOutputCharset(UTF_8);
    options.setDependencyOptions(
        DependencyOptions.pruneForEntryPoints(List.of(ModuleIdentifier.forFile(entry))));
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setWrappedOutputOptimizations(options);
    Compiler compiler = new Compiler();
    List<SourceFile> sources =
        modules.stream().map(name -> SourceFile.fromCode(name, text(files, name))).toList();
    if (!compiler.compile(List.of(), sources, options).success) {
      throw new IllegalArgumentException(entry + " cannot be bundled: " + compiler.getErrors());
    }
    return compiler.toSource().getBytes(UTF_8);
  }

  private static String text(Map<String, byte[]> files, String name) {
    return new String(requireNonNull(files.get(name), name), UTF_8);
  }
}
