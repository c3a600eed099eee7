package twinpad.cli.io;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;

/** Reads and writes the files that the user names, with errors that name the file and the cause. */
public final class UserFiles {
  private static final int MAX_MEBIBYTES = 64;
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");

  /** A temporary file's name has the number of the process that writes it. */
  private static final String TEMPORARY = ".twinpad-";

  private static final String OWN_TEMPORARY = TEMPORARY + ProcessHandle.current().pid() + ".";

  private static final Pattern TEMPORARY_NAME =
      Pattern.compile("\\.twinpad-(?:(\\d{1,10})\\.)?[-0-9a-f]{36}");

  /** No write takes this long, so such a file is left over, whoever has that number now. */
  private static final Duration LONGEST_WRITE = Duration.ofHours(1);

  private UserFiles() {}

  /** Turns a file's content into a value. */
  public interface Parser<T> {
    T parse(byte[] content) throws BadInputException;
  }

  /** Gives a file's content. */
  public interface Source {
    void writeTo(OutputStream out) throws IOException;
  }

  public static <T> T read(Path file, Parser<T> parser) throws BadInputException {
    try (InputStream in = Files.newInputStream(file)) {
      // A pipe's size shows only at its end. Reading in pieces takes twice the memory.
      long size = Files.isRegularFile(file) ? Files.size(file) : 0;
      requireSize(size);
      byte[] content =
          size > 0 ? Files.readAllBytes(file) : in.readNBytes((MAX_MEBIBYTES << 20) + 1);
      requireSize(content.length);
      return parser.parse(content);
    } catch (IOException error) {
      throw new BadInputException("cannot read " + file + ": " + cause(error));
    } catch (BadInputException refusal) {
      throw new BadInputException(file + ": " + refusal.getMessage());
    } catch (OutOfMemoryError tooLarge) {
      // All that was made of the file is unreachable by now.
      throw new BadInputException(
          file + ": This file is too large for the memory that Java has. Give it more with -Xmx.");
    }
  }

  private static void requireSize(long size) throws BadInputException {
    if (size > MAX_MEBIBYTES << 20) {
      throw new BadInputException("This file is larger than " + MAX_MEBIBYTES + " MiB.");
    }
  }

  /** Refuses early what {@link #write} could not write after a long run. Nulls are skipped. */
  public static void requireWritable(@Nullable Path... files) throws BadInputException {
    for (Path file : files) {
      if (file != null && !isStream(file)) {
        try {
          Files.delete(createSibling(target(file)));
          removeLeftovers(target(file));
        } catch (IOException error) {
          throw cannotWrite(file, error);
        }
      }
    }
  }

  /**
   * Writes a temporary file, syncs it and renames it, so that a crash leaves the old file or the
   * new one. Pipes and devices are simply written to.
   */
  public static void write(Path file, byte[] content) throws BadInputException, IOException {
    write(file, out -> out.write(content));
  }

  /** The same for content that is too large to hold in memory. */
  public static void write(Path file, Source content) throws BadInputException, IOException {
    if (isStream(file)) {
      try (OutputStream out = open(file, true)) {
        content.writeTo(out);
      } catch (IOException error) {
        throw new IOException("cannot write " + file + ": " + cause(error), error);
      }
      return;
    }
    Path target;
    Path temporary;
    try {
      target = target(file);
      temporary = createSibling(target);
    } catch (IOException error) {
      throw cannotWrite(file, error);
    }
    try {
      try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
        content.writeTo(out);
        out.getFD().sync();
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException error) {
      Files.deleteIfExists(temporary);
      throw new IOException("cannot write " + file + ": " + cause(error), error);
    }
  }

  /** Opens a file that is written as a run goes. */
  static OutputStream open(Path file, boolean appends) throws BadInputException {
    try {
      return appends || isStream(file)
          ? Files.newOutputStream(file, StandardOpenOption.APPEND)
          : Files.newOutputStream(file);
    } catch (IOException error) {
      throw cannotWrite(file, error);
    }
  }

  /** A name such as /dev/stdout may lead to a plain file, but one that the shell holds open. */
  private static boolean isStream(Path file) {
    return DESCRIPTOR.matcher(file.toString()).matches()
        || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
  }

  /** The file to replace. Through a symbolic link that is the file linked to. */
  private static Path target(Path file) throws IOException {
    if (!Files.exists(file)) {
      return file.toAbsolutePath();
    }
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    return file.toRealPath();
  }

  /** An empty file beside the target, with the permissions that the target has or would get. */
  private static Path createSibling(Path target) throws IOException {
    Path sibling = Files.createFile(target.resolveSibling(OWN_TEMPORARY + UUID.randomUUID()));
    if (Files.exists(target)
        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
    }
    return sibling;
  }

  /** Deletes the temporary files that killed runs have left beside the target, as far as it may. */
  private static void removeLeftovers(Path target) {
    File[] siblings =
        target.resolveSibling(".").toFile().listFiles((folder, name) -> name.startsWith(TEMPORARY));
    for (File sibling : siblings == null ? new File[0] : siblings) {
      Matcher name = TEMPORARY_NAME.matcher(sibling.getName());
      boolean stale =
          System.currentTimeMillis() - sibling.lastModified() > LONGEST_WRITE.toMillis();
      if (name.matches()
          && (stale
              || (name.group(1) != null
                  && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()))) {
        sibling.delete();
      }
    }
  }

  private static BadInputException cannotWrite(Path file, IOException error) {
    return new BadInputException("cannot write " + file + ": " + cause(error));
  }

  public static String cause(IOException error) {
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
