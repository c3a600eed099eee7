package twinpad.bytes.packed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.testing.Damage;

/** Archives as Commons Compress writes them and, in the samples, as 7-Zip does. */
class PackedTest {
  private static final String ONE = "one ".repeat(500);
  private static final Map<String, String> BOTH = Map.of("one.txt", ONE, "folder/zwö.txt", "two");

  private static Map<String, String> unpack(byte[] archive) throws BadInputException {
    Map<String, String> entries = new HashMap<>();
    Packed.unpack(
        "one.txt.gz",
        archive,
        1,
        (name, content) -> {
          if (content == null || content.length > 0) {
            entries.put(name, content == null ? "too large" : new String(content, UTF_8));
          }
          return true;
        });
    return entries;
  }

  private static byte[] sevenZip(SevenZMethod method, Map<String, String> entries)
      throws IOException {
    SeekableInMemoryByteChannel file = new SeekableInMemoryByteChannel();
    try (SevenZOutputFile out = new SevenZOutputFile(file)) {
      out.setContentCompression(method);
      for (Map.Entry<String, String> entry : new TreeMap<>(entries).entrySet()) {
        SevenZArchiveEntry head = new SevenZArchiveEntry();
        head.setName(entry.getKey());
        out.putArchiveEntry(head);
        out.write(entry.getValue().getBytes(UTF_8));
        out.closeArchiveEntry();
      }
      out.finish();
      return Arrays.copyOf(file.array(), (int) file.size());
    }
  }

  private static byte[] zip64(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(file)) {
      out.setUseZip64(Zip64Mode.Always);
      for (Map.Entry<String, String> entry : new TreeMap<>(entries).entrySet()) {
        out.putArchiveEntry(new ZipArchiveEntry(entry.getKey()));
        out.write(entry.getValue().getBytes(UTF_8));
        out.closeArchiveEntry();
      }
    }
    return file.toByteArray();
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(file)) {
      out.write(text.getBytes(UTF_8));
    }
    return file.toByteArray();
  }

  private static byte[] retroArch(String text, int chunkSize) throws IOException {
    ByteWriter file =
        new ByteWriter().raw("#RZIPv\1#".getBytes(UTF_8)).i32(chunkSize).i64(text.length());
    for (int at = 0; at < text.length(); at += chunkSize) {
      ByteArrayOutputStream chunk = new ByteArrayOutputStream();
      try (OutputStream out = new DeflaterOutputStream(chunk)) {
        out.write(text.substring(at, Math.min(text.length(), at + chunkSize)).getBytes(UTF_8));
      }
      file.i32(chunk.size()).raw(chunk.toByteArray());
    }
    return file.toArray();
  }

  private static byte[] sample(String name) throws IOException {
    try (InputStream in = PackedTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static List<byte[]> archivesOfBoth() throws IOException {
    List<byte[]> archives =
        new ArrayList<>(List.of(zip64(BOTH), sample("solid.7z"), sample("lzma.zip")));
    for (SevenZMethod method :
        List.of(SevenZMethod.COPY, SevenZMethod.LZMA, SevenZMethod.LZMA2, SevenZMethod.DEFLATE)) {
      archives.add(sevenZip(method, BOTH));
    }
    return archives;
  }

  @Test
  void everyKindGivesItsEntries() throws Exception {
    for (byte[] archive : archivesOfBoth()) {
      assertThat(unpack(archive)).isEqualTo(BOTH);
    }
    assertThat(unpack(gzip(ONE))).isEqualTo(Map.of("one.txt", ONE));
    assertThat(unpack(retroArch(ONE, 768)).values()).containsExactly(ONE);
  }

  @Test
  void theLimitIsForEachEntryAndOneThatIsOverItStopsNoOther() throws Exception {
    String large = "x".repeat(1 << 20);
    Map<String, String> entries = Map.of("a", large, "b", large + "x", "c", large);
    for (byte[] archive : List.of(zip64(entries), sevenZip(SevenZMethod.DEFLATE, entries))) {
      assertThat(unpack(archive)).isEqualTo(Map.of("a", large, "b", "too large", "c", large));
    }
    assertThat(unpack(gzip(large + "x")).values()).containsExactly("too large");
  }

  @Test
  void aPasswordAndAnUnusualCompressionAreNamed() {
    assertThatThrownBy(() -> unpack(sample("password.7z"))).hasMessageContaining("has a password");
    assertThatThrownBy(() -> unpack(sevenZip(SevenZMethod.BZIP2, BOTH)))
        .hasMessageContaining("unusual compression");
  }

  @Test
  void aDamagedArchiveIsRefusedOrGivesOnlyTrueContent() throws IOException {
    Random random = new Random(15);
    List<byte[]> archives = archivesOfBoth();
    archives.addAll(List.of(gzip(ONE), retroArch(ONE, 768)));
    for (int i = 0; i < 5000; i++) {
      byte[] archive = archives.get(i % archives.size());
      try {
        for (String content :
            unpack(
                    random.nextInt(5) == 0
                        ? Damage.cut(archive, random)
                        : Damage.flipped(archive, random))
                .values()) {
          assertThat(
                  content.equals("two") || content.equals("too large") || ONE.startsWith(content))
              .as("case %d", i)
              .isTrue();
        }
      } catch (BadInputException refusal) {
        assertThat(refusal).hasMessageEndingWith(".");
      }
    }
  }

  /** A checksum guards the directory, so damage in a file never reaches its reader. */
  @Property(seed = "15", tries = 3000)
  void aMiswritten7zDirectoryIsRefusedOrRead(@ForAll long seed) throws Exception {
    byte[] archive = sevenZip(SevenZMethod.COPY, BOTH);
    ByteReader in = new ByteReader(archive, "");
    byte[] directory = Arrays.copyOfRange(archive, 32 + in.seek(12).i32(), archive.length);
    try {
      assertThat(
              new SevenZipHeader(new ByteReader(Damage.flipped(directory, new Random(seed)), "It"))
                  .folders)
          .hasSizeLessThan(100);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageEndingWith(".");
    }
  }
}
