package twinpad.cli.trace;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.UserFiles;
import twinpad.forensics.TraceSource;

/** A trace on disk, read a piece at a time. */
record TraceFile(Path file) implements TraceSource {
  private static final int PIECE = 256 << 10;

  @Override
  public String label() {
    return file.toString();
  }

  @Override
  public byte[] read(long offset) throws BadInputException {
    try (FileChannel channel = FileChannel.open(file)) {
      byte[] piece = new byte[PIECE];
      int length = channel.read(ByteBuffer.wrap(piece), offset);
      return Arrays.copyOf(piece, Math.max(length, 0));
    } catch (IOException error) {
      throw new BadInputException("cannot read " + file + ": " + UserFiles.cause(error));
    }
  }
}
