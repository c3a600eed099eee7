package twinpad.state;

import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * The envelope of Twinpad's files. The header is {@code 89 'T' 'P'}, a letter for the kind and a
 * version byte. Each chunk is a letter, a varint length, the payload and the CRC-32 of letter and
 * payload. Readers skip chunks that they do not know.
 *
 * @param letter tells this kind of file from the others
 * @param version the newest version that this release reads
 * @param noun what the player calls such a file, as in "save state"
 */
public record Container(char letter, int version, String noun) {
  public static final int HEADER_LENGTH = 5;

  /** Whether the file starts like one of Twinpad's, of any kind. */
  public static boolean hasSignature(byte[] file) {
    return file.length >= HEADER_LENGTH
        && file[0] == (byte) 0x89
        && file[1] == 'T'
        && file[2] == 'P';
  }

  /** Whether the file starts like one of this kind, in any version. */
  public boolean recognises(byte[] file) {
    return hasSignature(file) && file[3] == letter;
  }

  /** A writer that holds the header, ready for {@link #writeChunk}. */
  public ByteWriter start() {
    return start(version);
  }

  /** The same for content that an earlier version can hold, which earlier releases then read. */
  public ByteWriter start(int earlierVersion) {
    return new ByteWriter().u8(0x89).u8('T').u8('P').u8(letter).u8(earlierVersion);
  }

  public static void writeChunk(ByteWriter out, char tag, byte[] payload) {
    out.u8(tag).block(payload).i32(checksum(tag, payload));
  }

  /** Checks the header, and returns a reader at the first chunk. */
  public ByteReader open(byte[] file) throws BadInputException {
    if (!recognises(file)) {
      throw new BadInputException("This file is not a Twinpad " + noun + ".");
    }
    ByteReader in = new ByteReader(file, subject());
    if ((in.raw(HEADER_LENGTH)[HEADER_LENGTH - 1] & 0xFF) > version) {
      throw new BadInputException(
          subject() + " was made by a newer release of Twinpad. Update Twinpad to open it.");
    }
    return in;
  }

  /** Reads and checks the next chunk. */
  public Chunk readChunk(ByteReader in) throws BadInputException {
    char tag = (char) in.u8();
    byte[] payload = in.block();
    if (in.i32() != checksum(tag, payload)) {
      throw in.damaged("a checksum does not match");
    }
    return new Chunk(tag, new ByteReader(payload, subject()));
  }

  /** Checks the whole file, and returns its chunks in order. */
  public List<Chunk> readAll(byte[] file) throws BadInputException {
    ByteReader in = open(file);
    List<Chunk> chunks = new ArrayList<>();
    while (in.remaining() > 0) {
      chunks.add(readChunk(in));
    }
    return chunks;
  }

  /** The payload of the first chunk with this tag, which the file cannot do without. */
  public ByteReader require(List<Chunk> chunks, char tag) throws BadInputException {
    for (Chunk chunk : chunks) {
      if (chunk.tag() == tag) {
        return chunk.payload();
      }
    }
    throw new BadInputException(subject() + " is cut off.");
  }

  private String subject() {
    return "This " + noun;
  }

  private static int checksum(char tag, byte[] payload) {
    CRC32 crc = new CRC32();
    crc.update(tag);
    crc.update(payload, 0, payload.length);
    return (int) crc.getValue();
  }

  /** One checked chunk. */
  public record Chunk(char tag, ByteReader payload) {}
}
