package twinpad.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import twinpad.bytes.BadInputException;

/** The files that one command writes. One that fails is named at once, and costs no other. */
public final class Outputs {
  private final PrintWriter errors;
  private final Set<String> said = new HashSet<>();
  private int status = ExitCode.OK;

  /** Makes a file's content. */
  public interface Content {
    byte[] make() throws BadInputException, IOException;
  }

  public Outputs(PrintWriter errors) {
    this.errors = errors;
  }

  /** Writes a whole file, unless none was asked for. */
  public void write(@Nullable Path file, Content content) {
    make(file, content, true);
  }

  /** Only makes the content, so that a refusal is heard before the work that leads up to it. */
  public void rehearse(@Nullable Path file, Content content) {
    make(file, content, false);
  }

  private void make(@Nullable Path file, Content content, boolean writes) {
    try {
      if (file != null) {
        byte[] made = madeFor(file, content);
        if (writes) {
          UserFiles.write(file, made);
        }
      }
    } catch (BadInputException refusal) {
      fail(refusal.getMessage(), ExitCode.USAGE);
    } catch (IOException error) {
      fail(String.valueOf(error.getMessage()), ExitCode.SOFTWARE);
    }
  }

  /**
   * Opens a file that is written as the game goes. After a failure it takes bytes, and drops them.
   */
  public OutputStream stream(Path file, boolean appends) throws BadInputException {
    return new Guarded(file, UserFiles.open(file, appends));
  }

  /** Says what happened, where a user would have expected something else. Null says nothing. */
  public void note(@Nullable String remark) {
    if (remark != null) {
      fail("note: " + remark, ExitCode.OK);
    }
  }

  /** What the command is to exit with, as far as its files go. */
  public int status() {
    return status;
  }

  private static byte[] madeFor(Path file, Content content) throws BadInputException, IOException {
    try {
      return content.make();
    } catch (BadInputException refusal) {
      throw new BadInputException(file + ": " + refusal.getMessage());
    }
  }

  private void fail(String message, int exitCode) {
    status = Math.max(status, exitCode);
    if (said.add(message)) {
      errors.println("twinpad: " + Printing.oneLine(message));
      errors.flush();
    }
  }

  private final class Guarded extends OutputStream {
    private final Path file;
    private final OutputStream out;
    private boolean failed;

    Guarded(Path file, OutputStream out) {
      this.file = file;
      this.out = out;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        if (!failed) {
          out.write(bytes, offset, length);
        }
      } catch (IOException error) {
        giveUp(error);
      }
    }

    @Override
    public void close() {
      try {
        out.close();
      } catch (IOException error) {
        giveUp(error);
      }
    }

    private void giveUp(IOException error) {
      failed = true;
      fail("cannot write " + file + ": " + UserFiles.cause(error), ExitCode.SOFTWARE);
    }
  }
}
