package twinpad.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import twinpad.relay.RelayServer;

@Command(name = "serve", description = "Serve the page and the relay.")
final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--host", description = "The address to listen on.")
  private String host = "127.0.0.1";

  @Option(names = "--port", description = "The port to listen on; 0 takes a free one.")
  private int port = 8080;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (RelayServer server = RelayServer.start(host, port)) {
      spec.commandLine()
          .getOut()
          .println("Twinpad is at http://" + host + ":" + server.port() + "/");
      new CountDownLatch(1).await();
    }
    return 0;
  }
}
