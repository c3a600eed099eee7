package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.tools.ToolProvider;

/**
 * A program that is compiled against release 0e7ab7e, and runs on that release's classes or
 * today's.
 */
final class ReleasedProgram implements AutoCloseable {
  private static final Path CORE = Path.of("../golden/0e7ab7e/core.jar");
  private static final Path RELAY = Path.of("../golden/0e7ab7e/relay-server.jar");

  final List<String> said = new CopyOnWriteArrayList<>();
  private final Consumer<String> out = said::add;
  private final URLClassLoader loader;
  private final Class<?> program;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private ReleasedProgram(ClassLoader parent, Path... classPath) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path path : classPath) {
      urls.add(path.toUri().toURL());
    }
    loader = new URLClassLoader(urls.toArray(URL[]::new), parent);
    program = loader.loadClass("ReleasedProgram");
  }

  static void compileInto(Path folder) throws IOException {
    Path source = folder.resolve("ReleasedProgram.java");
    try (InputStream in = ReleasedProgram.class.getResourceAsStream("ReleasedProgram.java.txt")) {
      Files.copy(in, source);
    }
    String classPath = CORE + File.pathSeparator + RELAY;
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", classPath, source.toString()))
        .isZero();
  }

  static ReleasedProgram onToday(Path compiled) throws Exception {
    return new ReleasedProgram(ReleasedProgram.class.getClassLoader(), compiled);
  }

  static ReleasedProgram onItsRelease(Path compiled) throws Exception {
    ClassLoader librariesOnly =
        new ClassLoader(ReleasedProgram.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("twinpad.")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    return new ReleasedProgram(librariesOnly, compiled, CORE, RELAY);
  }

  /** Starts a relay, and says its address. */
  AutoCloseable serve() throws Exception {
    return (AutoCloseable) program.getMethod("serve", Consumer.class).invoke(null, out);
  }

  String replay(byte[] rom, byte[] movie) throws Exception {
    return (String)
        program.getMethod("replay", byte[].class, byte[].class).invoke(null, rom, movie);
  }

  /** Joins a link or opens a lobby at a relay, on a thread of its own. */
  void play(String address) throws Exception {
    Method play = program.getMethod("play", String.class, byte[].class, Consumer.class);
    byte[] rom = Files.readAllBytes(Cli.GAME);
    Future<?> unused = threads.submit(() -> play.invoke(null, address, rom, out));
  }

  String awaitSaying(String words) throws Exception {
    Cli.await(() -> said.stream().anyMatch(line -> line.contains(words)));
    return said.stream().filter(line -> line.contains(words)).findFirst().orElseThrow();
  }

  @Override
  public void close() throws Exception {
    threads.shutdownNow();
    assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    loader.close();
  }
}
