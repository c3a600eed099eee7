package twinpad.tests.netplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import twinpad.cli.Twinpad;

/** A server that a test runs as a process of its own, on a loopback port. */
public final class Daemon implements AutoCloseable {
  public final int port;
  final Process process;
  private final Path log;

  public Daemon(Path folder, int port, Map<String, String> environment, List<?> command)
      throws Exception {
    this.port = port;
    log = Files.createTempFile(folder, "daemon", ".log");
    ProcessBuilder builder = new ProcessBuilder(command.stream().map(String::valueOf).toList());
    builder.environment().putAll(environment);
    process =
        builder
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    Cli.await(this::listens);
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Skips the test if the program is not installed. */
  static Path program(String name) {
    Optional<Path> found =
        Stream.of(
                (System.getenv("PATH") + File.pathSeparator + "/usr/sbin")
                    .split(File.pathSeparator, -1))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent(), name + " is not installed");
    return found.get();
  }

  /** Runs a program to its end, which must be a success, and returns its output. */
  static String run(Path folder, String line) throws Exception {
    String[] words = line.split(" ", -1);
    words[0] = program(words[0]).toString();
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  /** The command that runs a class of the tests' class path in a process of its own. */
  public static List<String> java(Class<?> main, Object... arguments) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return Stream.concat(
            Stream.of(
                java,
                "-Xmx256m",
                "-XX:+UseSerialGC",
                // Otherwise a full collection leaves some garbage in place, which counts as live.
                "-XX:MarkSweepAlwaysCompactCount=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()),
            Stream.of(arguments))
        .map(String::valueOf)
        .toList();
  }

  /** {@code twinpad serve}, set up through its variables. */
  public static Daemon relay(Path folder, Map<String, String> variables) throws Exception {
    int port = freePort();
    Map<String, String> environment = new HashMap<>(variables);
    environment.put("TWINPAD_PORT", String.valueOf(port));
    Daemon relay = new Daemon(folder, port, environment, java(Twinpad.class, "serve"));
    Cli.await(() -> relay.output().contains("Twinpad is at"));
    return relay;
  }

  /** The bytes that survive a full collection. That pauses the process. */
  long liveHeap() throws IOException {
    String lines = ask("GC.class_histogram");
    return Long.parseLong(lines.substring(lines.lastIndexOf(' ') + 1));
  }

  /** Threads that run Java, but for those that wait in Jetty's pool, which grows and shrinks. */
  int threadsInUse() throws IOException {
    return (int)
        Stream.of(ask("Thread.print").split("\n\n"))
            .filter(stack -> stack.contains("\tat "))
            .filter(
                stack ->
                    !stack.contains("idleJobPoll") && !stack.contains("ReservedThread.waitForTask"))
            .count();
  }

  private String ask(String command) throws IOException {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    Process answer =
        new ProcessBuilder(jcmd.toString(), String.valueOf(process.pid()), command).start();
    return new String(answer.getInputStream().readAllBytes(), UTF_8).strip();
  }

  static Daemon redis(Path folder, int port) throws Exception {
    return new Daemon(
        folder,
        port,
        Map.of(),
        List.of(program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""));
  }

  /** It relays on loopback alone. */
  public static Daemon coturn(Path folder, String secret) throws Exception {
    int port = freePort();
    String options =
        "-n --no-cli --no-tls --no-dtls -L 127.0.0.1 -E 127.0.0.1 --allow-loopback-peers --realm twinpad --use-auth-secret --log-file stdout --pidfile pid --db db --static-auth-secret %s -p %d"
            .formatted(secret, port);
    return new Daemon(
        folder,
        port,
        Map.of(),
        Stream.concat(Stream.of(program("turnserver")), Stream.of(options.split(" ", -1)))
            .toList());
  }

  public String url() {
    return "http://127.0.0.1:" + port;
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  void signal(String name) throws Exception {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor())
        .isZero();
  }

  /** Stops the process. The signal only asks for that, so this waits until it no longer answers. */
  void freeze() throws Exception {
    signal("STOP");
    Cli.await(this::keepsSilent);
  }

  private boolean keepsSilent() throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout(300);
      socket.getOutputStream().write("HEAD / HTTP/1.0\r\n\r\n".getBytes(UTF_8));
      return socket.getInputStream().read() < 0;
    } catch (SocketTimeoutException silence) {
      return true;
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  private boolean listens() throws IOException {
    assertThat(process.isAlive()).as(output()).isTrue();
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }
}
