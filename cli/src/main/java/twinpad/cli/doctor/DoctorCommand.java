package twinpad.cli.doctor;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.cli.io.ProxySettings;
import twinpad.cli.netplay.SocketPlatform;
import twinpad.relay.transport.Authorities;

@Command(
    name = "doctor",
    description =
        "Check a relay or an exported site from outside, and name the fix for what is wrong.",
    sortOptions = false)
public final class DoctorCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "URL", description = "The page, as your players open it.")
  private String url;

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description = "The relay's key, to check TURN too. Also read from TWINPAD_KEY.")
  private String key = System.getenv().getOrDefault("TWINPAD_KEY", "");

  @Option(
      names = "--ca",
      paramLabel = "FILE",
      description = "Trust this private authority's PEM certificate, and no other.")
  private @Nullable Path authority;

  @Override
  public Integer call()
      throws BadInputException, IOException, InterruptedException, GeneralSecurityException {
    String page =
        url.strip()
            .replaceFirst("[?#].*", "")
            .replaceFirst("/(index|check)\\.html$", "")
            .replaceFirst("/*$", "/");
    ProxySettings proxies = new ProxySettings(System.getenv());
    proxies.prepare(SocketPlatform.addressOf(page));
    SSLContext trust = trust();
    CheckList list = new CheckList();
    PrintWriter out = spec.commandLine().getOut();
    List<CheckList.Level> levels = new ArrayList<>();
    new Examination(
            page,
            list,
            new Outsider(proxies, trust),
            trust.getSocketFactory(),
            key,
            finding -> {
              levels.add(finding.level());
              out.printf("%-4s  %s%n", finding.level().word, Printing.oneLine(finding.text()));
            })
        .run();
    int wrong = Collections.frequency(levels, CheckList.Level.FIX);
    String outcome = wrong > 0 ? "fix" : levels.contains(CheckList.Level.NOTE) ? "note" : "ok";
    out.println(list.finding("summary", outcome, wrong + " of " + levels.size()).text());
    return wrong == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private SSLContext trust() throws BadInputException, GeneralSecurityException {
    try {
      return authority == null ? SSLContext.getDefault() : Authorities.trustOnly(authority);
    } catch (IllegalArgumentException unusable) {
      throw new BadInputException(String.valueOf(unusable.getMessage()));
    }
  }
}
