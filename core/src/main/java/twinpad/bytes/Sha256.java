package twinpad.bytes;

import static java.lang.Integer.rotateRight;

/** SHA-256 (FIPS 180-4). TeaVM has no {@code MessageDigest}, and plain HTTP no Web Crypto. */
public final class Sha256 {
  public static final int LENGTH = 32;

  private static final int BLOCK = 64;

  // spotless:off
  private static final int[] ROUND_CONSTANTS = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
  };
  private static final int[] INITIAL = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
  };
  // spotless:on

  private Sha256() {}

  public static Bytes of(byte[] message) {
    int[] hash = INITIAL.clone();
    int[] schedule = new int[64];
    int whole = message.length - message.length % BLOCK;
    for (int offset = 0; offset < whole; offset += BLOCK) {
      compress(hash, schedule, message, offset);
    }
    int rest = message.length - whole;
    byte[] tail = new byte[rest < BLOCK - Long.BYTES ? BLOCK : 2 * BLOCK];
    System.arraycopy(message, whole, tail, 0, rest);
    tail[rest] = (byte) 0x80;
    for (int i = 0; i < Long.BYTES; i++) {
      tail[tail.length - 1 - i] = (byte) ((message.length * 8L) >>> (8 * i));
    }
    for (int offset = 0; offset < tail.length; offset += BLOCK) {
      compress(hash, schedule, tail, offset);
    }
    byte[] digest = new byte[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      digest[i] = (byte) (hash[i / 4] >>> (24 - 8 * (i % 4)));
    }
    return Bytes.copyOf(digest);
  }

  private static void compress(int[] hash, int[] schedule, byte[] data, int offset) {
    for (int i = 0; i < BLOCK; i++) {
      schedule[i / 4] = (schedule[i / 4] << 8) | (data[offset + i] & 0xFF);
    }
    for (int i = 16; i < 64; i++) {
      int early = schedule[i - 15];
      int late = schedule[i - 2];
      schedule[i] =
          schedule[i - 16]
              + schedule[i - 7]
              + (rotateRight(early, 7) ^ rotateRight(early, 18) ^ (early >>> 3))
              + (rotateRight(late, 17) ^ rotateRight(late, 19) ^ (late >>> 10));
    }
    // The working variables keep the standard's names.
    int a = hash[0];
    int b = hash[1];
    int c = hash[2];
    int d = hash[3];
    int e = hash[4];
    int f = hash[5];
    int g = hash[6];
    int h = hash[7];
    for (int i = 0; i < 64; i++) {
      int first =
          h
              + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25))
              + ((e & f) ^ (~e & g))
              + ROUND_CONSTANTS[i]
              + schedule[i];
      int second =
          (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22))
              + ((a & b) ^ (a & c) ^ (b & c));
      h = g;
      g = f;
      f = e;
      e = d + first;
      d = c;
      c = b;
      b = a;
      a = first + second;
    }
    int[] working = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < working.length; i++) {
      hash[i] += working[i];
    }
  }
}
