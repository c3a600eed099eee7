package twinpad.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import twinpad.bytes.BadInputException;

/** Reads and writes the files that the user names, with errors that name the file and the cause. */
final class UserFiles {
  private static final int MAX_MEBIBYTES = 64;

  private UserFiles() {}

  /** Turns a file's content into a value. */
  interface Parser<T> {
    T parse(byte[] content) throws BadInputException;
  }

  static <T> T read(Path file, Parser<T> parser) throws BadInputException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(MAX_MEBIBYTES << 20);
      if (in.read() >= 0) {
        throw new BadInputException("This file is larger than " + MAX_MEBIBYTES + " MiB.");
      }
      return parser.parse(content);
    } catch (IOException error) {
      throw new BadInputException("cannot read " + file + ": " + cause(error));
    } catch (BadInputException refusal) {
      throw new BadInputException(file + ": " + refusal.getMessage());
    }
  }

  static void write(Path file, byte[] content) throws BadInputException, IOException {
    try (OutputStream out = create(file)) {
      out.write(content);
    }
  }

  /** Opens a file that is written as a run goes. */
  static OutputStream create(Path file) throws BadInputException {
    try {
      return Files.newOutputStream(file);
    } catch (IOException error) {
      throw new BadInputException("cannot write " + file + ": " + cause(error));
    }
  }

  private static String cause(IOException error) {
    if (error instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        error instanceof FileSystemException system ? system.getReason() : error.getMessage());
  }
}
