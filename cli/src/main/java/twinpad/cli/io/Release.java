package twinpad.cli.io;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version of this jar. */
public final class Release implements IVersionProvider {
  public static String number() {
    return ResourceBundle.getBundle("twinpad.cli.version").getString("version");
  }

  @Override
  public String[] getVersion() {
    return new String[] {"twinpad " + number()};
  }
}
