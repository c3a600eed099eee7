package twinpad.exchange;

import static java.lang.Integer.reverseBytes;
import static java.lang.Integer.rotateLeft;

import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;

/**
 * MD5 (RFC 1321) and SHA-1 (RFC 3174), by which other emulators' movies name their game. TeaVM has
 * no {@code MessageDigest}.
 */
final class Checksums {
  private static final int BLOCK_WORDS = 16;
  private static final int[] INITIAL = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  private static final int[] MD5_SHIFTS = {
    7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21
  };

  private Checksums() {}

  static Bytes md5(byte[] message) {
    int[] words = padded(message);
    words[words.length - 2] = message.length << 3;
    int[] sines = new int[64];
    for (int i = 0; i < sines.length; i++) {
      sines[i] = (int) (long) (Math.abs(Math.sin(i + 1)) * 0x1p32);
    }
    int[] hash = INITIAL.clone();
    for (int block = 0; block < words.length; block += BLOCK_WORDS) {
      md5Block(hash, words, block, sines);
    }
    return Bytes.copyOf(
        new ByteWriter().i32(hash[0]).i32(hash[1]).i32(hash[2]).i32(hash[3]).toArray());
  }

  static Bytes sha1(byte[] message) {
    int[] words = padded(message);
    words[words.length - 1] = reverseBytes(message.length << 3);
    int[] hash = INITIAL.clone();
    int[] schedule = new int[80];
    for (int block = 0; block < words.length; block += BLOCK_WORDS) {
      for (int i = 0; i < schedule.length; i++) {
        schedule[i] =
            i < BLOCK_WORDS
                ? reverseBytes(words[block + i])
                : rotateLeft(
                    schedule[i - 3] ^ schedule[i - 8] ^ schedule[i - 14] ^ schedule[i - 16], 1);
      }
      sha1Block(hash, schedule);
    }
    ByteWriter out = new ByteWriter();
    for (int word : hash) {
      out.i32(reverseBytes(word));
    }
    return Bytes.copyOf(out.toArray());
  }

  /** Whole blocks of little-endian words: the message, one set bit, and room for the length. */
  private static int[] padded(byte[] message) {
    int[] words = new int[((message.length + Long.BYTES) / 64 + 1) * BLOCK_WORDS];
    for (int i = 0; i <= message.length; i++) {
      words[i / 4] |= (i < message.length ? message[i] & 0xFF : 0x80) << (8 * (i % 4));
    }
    return words;
  }

  private static void md5Block(int[] hash, int[] words, int block, int[] sines) {
    int a = hash[0];
    int b = hash[1];
    int c = hash[2];
    int d = hash[3];
    for (int i = 0; i < sines.length; i++) {
      int mixed =
          switch (i / 16) {
            case 0 -> ((b & c) | (~b & d)) + words[block + i];
            case 1 -> ((d & b) | (~d & c)) + words[block + (5 * i + 1) % 16];
            case 2 -> (b ^ c ^ d) + words[block + (3 * i + 5) % 16];
            default -> (c ^ (b | ~d)) + words[block + 7 * i % 16];
          };
      int next = b + rotateLeft(a + mixed + sines[i], MD5_SHIFTS[i / 16 * 4 + i % 4]);
      a = d;
      d = c;
      c = b;
      b = next;
    }
    add(hash, a, b, c, d);
  }

  private static void sha1Block(int[] hash, int[] schedule) {
    int e = hash[4];
    int d = hash[3];
    int c = hash[2];
    int b = hash[1];
    int a = hash[0];
    for (int i = 0; i < schedule.length; i++) {
      int mixed =
          switch (i / 20) {
            case 0 -> ((b & c) | (~b & d)) + 0x5A827999;
            case 1 -> (b ^ c ^ d) + 0x6ED9EBA1;
            case 2 -> ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC;
            default -> (b ^ c ^ d) + 0xCA62C1D6;
          };
      int next = rotateLeft(a, 5) + mixed + e + schedule[i];
      e = d;
      d = c;
      c = rotateLeft(b, 30);
      b = a;
      a = next;
    }
    add(hash, a, b, c, d, e);
  }

  private static void add(int[] hash, int... terms) {
    for (int i = 0; i < terms.length; i++) {
      hash[i] += terms[i];
    }
  }
}
