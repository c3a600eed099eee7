package twinpad.nes.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.TestRom;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.BoardType;

/** Each board's registers, as its page in the NESdev wiki describes them. */
class BankingTest {
  /** Board, writes, then the PRG banks, CHR banks and nametables that they select. */
  private static final String CASES =
      """
      0     | 8002=FF                                   | 0 1 2 3     | 0 1 2 3 4 5 6 7                 | 0011
      1     | E000<05 A000<03                           | 10 11 30 31 | 8 9 10 11 12 13 14 15           | 0000
      1     | 8000<1A E000<05 A000<13 C000<02           | 32 33 42 43 | 76 77 78 79 8 9 10 11           | 0101
      1     | 8000<03 E000<05                           | 8 9 10 11   | 0 1 2 3 4 5 6 7                 | 0011
      1     | 8000<01 E000=01 E000=80 E000<02           | 4 5 30 31   | 0 1 2 3 4 5 6 7                 | 1111
      1.5   | E000<05                                   | 0 1 2 3     | 0 1 2 3 4 5 6 7                 | 0000
      2     | 8000=05                                   | 10 11 62 63 | 0 1 2 3 4 5 6 7                 | 0011
      2.2   | 8002=07 C400=06                           | 0 1 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      3     | 8000=03                                   | 0 1 2 3     | 24 25 26 27 28 29 30 31         | 0011
      4     | 8000=06 8001=09 8000=00 8001=0B A000=00   | 9 1 62 63   | 10 11 2 3 4 5 6 7               | 0101
      4     | 8000=C6 8001=09 8000=C2 8001=21 A000=01   | 62 1 9 63   | 33 5 6 7 0 1 2 3                | 0011
      5     | 5100=02 5115=85 5116=89 5101=01 5127=03 5105=44 | 4 5 9 63 | 0 1 2 3 12 13 14 15            | 0101
      5     | 5100=00 5117=86 5101=03 5122=2A 5105=14   | 4 5 6 7     | 0 0 42 0 0 0 0 0                | 0110
      7     | 8000=13                                   | 12 13 14 15 | 0 1 2 3 4 5 6 7                 | 1111
      9     | A000=05 C000=02 E000=03 F000=00           | 5 61 62 63  | 8 9 10 11 12 13 14 15           | 0101
      10    | A000=05 C000=02 E000=03 F000=01           | 10 11 62 63 | 8 9 10 11 12 13 14 15           | 0011
      11    | 8000=52                                   | 0 1 2 3     | 0 1 2 3 4 5 6 7                 | 0011
      11    | 8002=52                                   | 8 9 10 11   | 40 41 42 43 44 45 46 47         | 0011
      13    | 8002=03                                   | 0 1 2 3     | 0 1 2 3 12 13 14 15             | 0011
      15    | 8000=44                                   | 8 9 10 11   | 0 1 2 3 4 5 6 7                 | 0011
      15    | 8001=09                                   | 18 19 30 31 | 0 1 2 3 4 5 6 7                 | 0101
      15    | 8002=83                                   | 7 7 7 7     | 0 1 2 3 4 5 6 7                 | 0101
      16.4  | 6008=03 6002=09 6009=02 8008=01           | 6 7 62 63   | 0 0 9 0 0 0 0 0                 | 0000
      16.5  | 8008=03 8007=09 8009=01 6008=01           | 6 7 62 63   | 0 0 0 0 0 0 0 9                 | 0011
      18    | 8002=03 8003=01 9000=05 9001=00 B002=04 B003=02 F002=01 | 0 19 5 63 | 0 0 0 36 0 0 0 0    | 0101
      18    | F002=00                                   | 0 1 62 63   | 0 0 0 0 0 0 0 0                 | 0011
      19    | E000=03 E800=04 F000=05 9800=07 C000=E1 D800=E0 | 3 4 5 63 | 0 0 0 7 0 0 0 0                | 1010
      21.1  | 8000=03 A000=04 9004=02 B004=05 B006=01 9000=03 | 62 4 3 63 | 0 21 0 0 0 0 0 0              | 1111
      21.2  | C080=05 C0C0=02 9000=01                   | 0 1 62 63   | 0 0 0 37 0 0 0 0                | 0011
      22    | 8000=03 B001=06 B003=01 9000=02           | 3 1 62 63   | 0 11 0 0 0 0 0 0                | 0101
      23    | D000=01 D001=02 D008=03 D00C=04 9000=FF   | 0 1 62 63   | 0 0 0 0 33 67 0 0               | 0011
      24    | 8000=02 C000=09 B003=24 D001=07 E003=08   | 4 5 9 63    | 0 7 0 0 0 0 0 8                 | 0011
      24    | B003=21 D001=07 E001=01                   | 0 1 1 63    | 0 1 6 7 0 1 0 1                 | 0100
      25.2  | E000=01 E008=02 E004=03                   | 0 1 62 63   | 0 0 0 0 0 0 33 3                | 0101
      26    | B003=28 D001=07                           | 0 1 1 63    | 0 0 7 0 0 0 0 0                 | 0000
      28    | 5000=81 8000=03 5000=80 8000=1E 5000=01 8000=01 | 10 11 14 15 | 0 1 2 3 4 5 6 7             | 0101
      28    | 5000=80 8000=00 5000=00 8000=12           | 60 61 62 63 | 16 17 18 19 20 21 22 23         | 1111
      30    | C002=45                                   | 10 11 62 63 | 16 17 18 19 20 21 22 23         | 0011
      30.3  | C000=81                                   | 2 3 62 63   | 0 1 2 3 4 5 6 7                 | 0101
      31    | 5FF8=04 5FFA=08 5FFC=0C 5FFE=10           | 2 4 6 8     | 0 1 2 3 4 5 6 7                 | 0011
      32    | 8000=03 A000=04 9000=03 B005=09           | 62 4 3 63   | 0 0 0 0 0 9 0 0                 | 0011
      32.1  | 8000=03 9000=03                           | 3 1 62 63   | 0 0 0 0 0 0 0 0                 | 0000
      33    | 8000=43 8001=04 8003=05 A002=09           | 3 4 62 63   | 0 0 10 11 0 0 9 0               | 0011
      34.1  | 7FFD=01 7FFE=02 7FFF=05                   | 4 5 6 7     | 8 9 10 11 20 21 22 23           | 0011
      34.2  | 8002=03                                   | 12 13 14 15 | 0 1 2 3 4 5 6 7                 | 0011
      36    | 4102=20 4100=00 4103=10 4100=00 8002=00 4200=02 | 12 13 14 15 | 16 17 18 19 20 21 22 23         | 0011
      37    | 6000=03                                   | 8 9 14 15   | 0 1 2 3 4 5 6 7                 | 0011
      37    | 6000=04                                   | 16 17 30 31 | 128 129 130 131 132 133 134 135 | 0011
      38    | 7000=0E 6000=01                           | 8 9 10 11   | 24 25 26 27 28 29 30 31         | 0011
      41    | 600D=00 8002=02 6009=00 8002=01           | 4 5 6 7     | 48 49 50 51 52 53 54 55         | 0101
      44    | A001=01                                   | 16 17 30 31 | 128 129 130 131 132 133 134 135 | 0011
      45    | 6000=80 6000=10 6000=0E 6000=70 6000=00   | 16 17 30 31 | 128 129 130 131 132 133 134 135 | 0011
      46    | 6000=11 8000=21                           | 12 13 14 15 | 80 81 82 83 84 85 86 87         | 0011
      47    | 6000=01 A001=00 6000=00                   | 16 17 30 31 | 128 129 130 131 132 133 134 135 | 0011
      48    | 8000=43 8002=01 E000=00                   | 3 1 62 63   | 2 3 0 0 0 0 0 0                 | 0101
      49    | 6000=41                                   | 16 17 30 31 | 128 129 130 131 132 133 134 135 | 0011
      49    | 6000=20                                   | 8 9 10 11   | 0 1 2 3 4 5 6 7                 | 0011
      52    | 6000=D9 6000=00                           | 16 17 30 31 | 128 129 130 131 132 133 134 135 | 0011
      57    | 8000=42 8800=6C                           | 6 7 6 7     | 112 113 114 115 116 117 118 119 | 0011
      58    | 80D3=00                                   | 6 7 6 7     | 16 17 18 19 20 21 22 23         | 0011
      60    | 8000=FF                                   | 0 1 0 1     | 0 1 2 3 4 5 6 7                 | 0011
      61    | 8032=00                                   | 10 11 10 11 | 0 1 2 3 4 5 6 7                 | 0101
      62    | 85A1=02                                   | 10 11 10 11 | 48 49 50 51 52 53 54 55         | 0011
      64    | 8000=0F 8001=09 8000=08 8001=05 8000=66 8001=03 | 9 0 3 63 | 0 5 0 0 0 0 0 0                | 0101
      65    | 8000=03 9000=80 9001=80 B001=09           | 62 1 3 63   | 0 9 0 0 0 0 0 0                 | 0011
      66    | 8002=21                                   | 8 9 10 11   | 8 9 10 11 12 13 14 15           | 0011
      67    | F800=02 9800=05 E800=03                   | 4 5 62 63   | 0 1 10 11 0 1 0 1               | 1111
      68    | F000=02 B000=05 E000=01                   | 4 5 62 63   | 0 1 0 1 0 1 10 11               | 0011
      69    | 8000=0B A000=07 8000=02 A000=09 8000=0C A000=03 | 0 1 7 63 | 0 0 9 0 0 0 0 0                | 1111
      70    | 8002=92                                   | 18 19 62 63 | 16 17 18 19 20 21 22 23         | 0011
      71    | C000=03 8000=10                           | 6 7 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      71    | 9000=10                                   | 0 1 62 63   | 0 1 2 3 4 5 6 7                 | 1111
      72    | 8002=83 8002=85 8002=42                   | 6 7 62 63   | 16 17 18 19 20 21 22 23         | 0011
      73    | F000=03                                   | 6 7 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      74    | 8000=02 8001=09 8000=03 8001=0A           | 0 1 62 63   | 0 1 2 3 0 10 6 7                | 0011
      75    | 8000=03 A000=04 C000=05 E000=01 F000=02 9000=04 | 3 4 5 63 | 4 5 6 7 72 73 74 75            | 0101
      76    | 8000=03 8001=09                           | 0 1 62 63   | 8 9 18 19 12 13 14 15           | 0011
      77    | 8002=32                                   | 8 9 10 11   | 6 7 0 0 0 0 0 0                 | 0123
      78.1  | 8002=2B                                   | 6 7 62 63   | 16 17 18 19 20 21 22 23         | 1111
      78.3  | 8002=2B                                   | 6 7 62 63   | 16 17 18 19 20 21 22 23         | 0101
      79    | 4100=0A 4200=00                           | 4 5 6 7     | 16 17 18 19 20 21 22 23         | 0011
      80    | 7EFA=03 7EFD=04 7EFE=05 7EF1=07 7EF5=09 7EF6=01 | 3 4 5 63 | 0 1 6 7 0 0 0 9                | 0101
      82    | 7EFA=0C 7EF0=06 7EF2=09 7EF6=03           | 3 0 0 63    | 9 0 0 0 6 7 0 1                 | 0101
      85.1  | 8008=04 9000=05 B008=09 E000=01           | 0 4 5 63    | 0 0 0 9 0 0 0 0                 | 0011
      85.2  | 8010=04 D010=09 E000=02                   | 0 4 62 63   | 0 0 0 0 0 0 0 9                 | 0000
      86    | 6000=61                                   | 8 9 10 11   | 40 41 42 43 44 45 46 47         | 0011
      87    | 6000=01                                   | 0 1 2 3     | 16 17 18 19 20 21 22 23         | 0011
      88    | 8000=02 8001=09                           | 0 1 62 63   | 0 1 2 3 73 69 70 71             | 0011
      89    | 8002=B9                                   | 6 7 62 63   | 72 73 74 75 76 77 78 79         | 1111
      92    | 8002=83                                   | 0 1 6 7     | 0 1 2 3 4 5 6 7                 | 0011
      93    | 8002=31                                   | 6 7 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      94    | 8002=0C                                   | 6 7 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      95    | 8000=00 8001=22                           | 0 1 62 63   | 34 35 2 3 4 5 6 7               | 1100
      96    | 8002=06                                   | 8 9 10 11   | 16 17 18 19 28 29 30 31         | 0101
      97    | 8000=83 C000=00                           | 62 63 6 7   | 0 1 2 3 4 5 6 7                 | 0101
      99    | 8002=FF                                   | 0 1 2 3     | 0 1 2 3 4 5 6 7                 | 0011
      105   | A000<04                                   | 0 1 2 3     | 0 1 2 3 4 5 6 7                 | 0000
      105   | A000<00 A000<14                           | 8 9 10 11   | 0 1 2 3 4 5 6 7                 | 0000
      105   | A000<00 A000<18 E000<02                   | 20 21 30 31 | 0 1 2 3 4 5 6 7                 | 0000
      111   | 5000=12 6000=00                           | 8 9 10 11   | 8 9 10 11 12 13 14 15           | 0011
      113   | 4100=D1                                   | 8 9 10 11   | 72 73 74 75 76 77 78 79         | 0101
      118   | 8000=01 8001=80                           | 0 1 62 63   | 0 1 128 129 4 5 6 7             | 0011
      118   | 8000=83 8001=80                           | 0 1 62 63   | 4 128 6 7 0 1 2 3               | 0100
      119   | 8000=02 8001=45                           | 0 1 62 63   | 0 1 2 3 0 5 6 7                 | 0011
      138   | 4100=05 4101=02 4100=01 4101=03 4100=07 4101=02 | 8 9 10 11   | 0 1 6 7 0 1 0 1                 | 0011
      139   | 4100=00 4101=02 4100=07 4101=03           | 0 1 2 3     | 16 17 18 19 20 21 22 23         | 0101
      140   | 6000=25                                   | 8 9 10 11   | 40 41 42 43 44 45 46 47         | 0011
      141   | 4100=04 4101=01 4100=01 4101=03 4100=07 4101=04 | 0 1 2 3     | 32 33 46 47 32 33 34 35         | 0111
      144   | 8002=52                                   | 12 13 14 15 | 40 41 42 43 44 45 46 47         | 0011
      146   | 4100=0A                                   | 4 5 6 7     | 16 17 18 19 20 21 22 23         | 0011
      148   | 8002=0A                                   | 4 5 6 7     | 16 17 18 19 20 21 22 23         | 0011
      151   | 8000=03 A000=04 C000=05 E000=01 F000=02   | 3 4 5 63    | 4 5 6 7 8 9 10 11               | 0101
      152   | 8002=92                                   | 2 3 62 63   | 16 17 18 19 20 21 22 23         | 1111
      153   | 8000=01 8008=02                           | 36 37 62 63 | 0 1 2 3 4 5 6 7                 | 0101
      154   | 8000=06 8001=03 C000=40                   | 3 1 62 63   | 0 1 2 3 68 69 70 71             | 1111
      155   | E000<15                                   | 10 11 30 31 | 0 1 2 3 4 5 6 7                 | 0000
      156   | C010=03 C009=07 C014=00                   | 6 7 62 63   | 0 0 0 0 0 7 0 0                 | 0101
      157   | 8008=03 8001=09                           | 6 7 62 63   | 0 1 2 3 4 5 6 7                 | 0101
      158   | 8000=01 8001=82 A000=00                   | 0 0 0 63    | 0 1 130 131 0 0 0 0             | 0011
      159   | 8008=03 8001=09                           | 6 7 62 63   | 0 9 0 0 0 0 0 0                 | 0101
      163   | 5300=04 5000=02                           | 8 9 10 11   | 0 1 2 3 4 5 6 7                 | 0011
      163   | 5000=84                                   | 28 29 30 31 | 0 1 2 3 0 1 2 3                 | 0011
      168   | 8000=83                                   | 4 5 62 63   | 0 0 0 0 0 0 0 0                 | 0101
      177   | 8000=03                                   | 12 13 14 15 | 0 1 2 3 4 5 6 7                 | 0101
      178   | 4800=03 4801=02 4802=01                   | 20 21 30 31 | 0 1 2 3 4 5 6 7                 | 0011
      180   | 8002=03                                   | 0 1 6 7     | 0 1 2 3 4 5 6 7                 | 0011
      184   | 6000=12                                   | 0 1 2 3     | 8 9 10 11 20 21 22 23           | 0011
      185.5 | 8002=01                                   | 0 1 2 3     | 0 1 2 3 4 5 6 7                 | 0011
      185.5 | 8002=02                                   | 0 1 2 3     | 1 1 1 1 1 1 1 1                 | 0011
      188   | 8002=13                                   | 6 7 14 15   | 0 1 2 3 4 5 6 7                 | 0101
      188   | 8002=22                                   | 20 21 14 15 | 0 1 2 3 4 5 6 7                 | 0011
      189   | 4120=21 8000=06 8001=09                   | 12 13 14 15 | 0 1 2 3 4 5 6 7                 | 0011
      191   | 8000=02 8001=85                           | 0 1 62 63   | 0 1 2 3 0 5 6 7                 | 0011
      192   | 8000=02 8001=0B                           | 0 1 62 63   | 0 1 2 3 0 5 6 7                 | 0011
      193   | 6000=0C 6001=06 6002=0A 6003=05 6004=00   | 5 61 62 63  | 12 13 14 15 6 7 10 11           | 0101
      194   | 8000=00                                   | 0 1 62 63   | 0 0 2 3 4 5 6 7                 | 0011
      200   | 800B=00                                   | 22 23 22 23 | 88 89 90 91 92 93 94 95         | 0011
      201   | 8003=00                                   | 12 13 14 15 | 24 25 26 27 28 29 30 31         | 0011
      202   | 8009=00                                   | 8 9 10 11   | 32 33 34 35 36 37 38 39         | 0011
      203   | 8000=0E                                   | 6 7 6 7     | 16 17 18 19 20 21 22 23         | 0011
      205   | 6000=03                                   | 48 49 62 63 | 128 129 130 131 132 133 134 135 | 0011
      206   | 8000=C7 8001=09 A000=00                   | 0 9 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      207   | 7EF0=82 7EF6=01                           | 0 0 0 63    | 130 131 0 1 0 0 0 0             | 1100
      210.1 | E000=43 8800=09                           | 3 1 62 63   | 0 9 0 0 0 0 0 0                 | 0011
      210.2 | E000=43 F000=05                           | 3 1 5 63    | 0 0 0 0 0 0 0 0                 | 0101
      212   | C003=00                                   | 4 5 6 7     | 24 25 26 27 28 29 30 31         | 0101
      213   | 8013=00                                   | 4 5 6 7     | 16 17 18 19 20 21 22 23         | 0101
      218   | 8002=FF                                   | 0 1 2 3     | 0 0 0 0 0 0 0 0                 | 0011
      225   | B0C2=00                                   | 6 7 6 7     | 16 17 18 19 20 21 22 23         | 0011
      226   | 8000=63                                   | 6 7 6 7     | 0 1 2 3 4 5 6 7                 | 0101
      227   | 8226=00                                   | 18 19 30 31 | 0 1 2 3 4 5 6 7                 | 0011
      228   | 81E1=02                                   | 14 15 14 15 | 48 49 50 51 52 53 54 55         | 0101
      229   | 8025=00                                   | 10 11 10 11 | 40 41 42 43 44 45 46 47         | 0011
      231   | 80A4=00                                   | 8 9 10 11   | 0 1 2 3 4 5 6 7                 | 0011
      232   | 8000=10 C000=01                           | 18 19 22 23 | 0 1 2 3 4 5 6 7                 | 0011
      232.1 | 8000=10 C000=01                           | 10 11 14 15 | 0 1 2 3 4 5 6 7                 | 0011
      234   | FF82=43 FFEA=51 FF82=80                   | 12 13 14 15 | 104 105 106 107 108 109 110 111 | 0101
      241   | 8000=03                                   | 12 13 14 15 | 0 1 2 3 4 5 6 7                 | 0011
      242   | 80A5=00                                   | 16 17 18 19 | 0 1 2 3 4 5 6 7                 | 0101
      245   | 8000=06 8001=49                           | 9 1 62 63   | 0 1 2 3 4 5 6 7                 | 0011
      255   | 80C2=00                                   | 4 5 6 7     | 16 17 18 19 20 21 22 23         | 0101
      552   | 7EFA=30                                   | 3 0 0 63    | 0 1 0 1 0 0 0 0                 | 0011
      """;

  static Stream<String> cases() {
    return CASES.lines();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void writesSelectTheDocumentedBanks(String line) throws BadInputException {
    List<String> cells = Arrays.stream(line.split("\\|", -1)).map(String::trim).toList();
    Bench bench = Bench.of(cells.get(0)).write(cells.get(1));
    assertThat(List.of(bench.prg(), bench.chr(Board.SPRITE), bench.nametables()))
        .isEqualTo(cells.subList(2, 5));
  }

  @Test
  void everyBoardInTheRegistryHasACase() {
    assertThat(cases().map(line -> Integer.parseInt(line.split("[. ]", -1)[0])))
        .containsAll(Boards.ALL.stream().map(BoardType::mapper).toList());
  }

  @Test
  void mmc1IgnoresTheSecondWriteOfAReadModifyWrite() throws BadInputException {
    Bench bench = Bench.of("1");
    for (int bit = 0; bit < 5; bit++) {
      bench.cartridge.write(0xE000, bit == 0 ? 1 : 0, false);
      bench.cartridge.write(0xE000, 1, true);
    }
    assertThat(bench.prg()).isEqualTo("2 3 30 31");
  }

  @Test
  void mmc2SwitchesBanksAfterTileFdAndBackAfterFe() throws BadInputException {
    Bench bench = Bench.of("9").write("B000=01 C000=02 D000=03 E000=04");
    bench.fetch(0x0FD9, Board.BACKGROUND);
    bench.fetch(0x1FDF, Board.BACKGROUND);
    assertThat(bench.chr(Board.SPRITE)).isEqualTo("8 9 10 11 12 13 14 15");
    bench.fetch(0x0FD8, Board.BACKGROUND);
    bench.fetch(0x1FE8, Board.BACKGROUND);
    assertThat(bench.chr(Board.SPRITE)).isEqualTo("4 5 6 7 16 17 18 19");
  }

  @ParameterizedTest
  @CsvSource({
    "68, C000=05 D000=06 E000=10, 133, 134",
    "19, C000=05 C800=06, 5, 6",
    "24, B003=31 E000=05 E001=06, 5, 6"
  })
  void chrRomCanServeAsNametables(String board, String writes, int first, int second)
      throws BadInputException {
    Bench bench = Bench.of(board).write(writes);
    assertThat(List.of(bench.fetch(0x2000, Board.NAMETABLE), bench.fetch(0x2400, Board.NAMETABLE)))
        .containsExactly(first, second);
  }

  @Test
  void aFourScreenBoardIgnoresItsMirroringRegister() throws BadInputException {
    assertThat(new Bench(Bench.rom("4").set(6, 8)).write("A000=01").nametables()).isEqualTo("0123");
  }

  @Test
  void maxi15SwitchesOnWhatItsRomAnswersToARead() throws BadInputException {
    Bench bench = Bench.of("234");
    assertThat(bench.read(0xFFE8)).isEqualTo(0xFF);
    assertThat(bench.chr(Board.SPRITE)).startsWith("24 25");
  }

  @Test
  void oekaKidsTakesItsTilesByTheQuarterOfTheNametableButNotForAttributesOrSprites()
      throws BadInputException {
    Bench bench = Bench.of("96");
    bench.fetch(0x2140, Board.NAMETABLE);
    bench.fetch(0x23C0, Board.ATTRIBUTE);
    assertThat(List.of(bench.fetch(0, Board.BACKGROUND), bench.fetch(0, Board.SPRITE)))
        .containsExactly(4, 0);
  }

  @Test
  void oekaKidsAlsoFollowsAnAddressThatTheProgramSets() throws BadInputException {
    Program program = new Program().awaitWarmUp().storeVideo(0x2200).storeVideo(0x0005, 0x5A);
    Nes nes = new TestRom(96, 0).sizes(32, 0).program(program).open().powerOn();
    assertThat(TestRom.after(nes, 3, 0).dump(Memory.CHR)[0x2005]).isEqualTo((byte) 0x5A);
  }

  @Test
  void resetStepsThroughTheGamesOfMapper60AndReturnsOtherMulticartsToTheirMenu()
      throws BadInputException {
    for (String board : List.of("15", "45", "46", "52", "58", "60", "226", "234")) {
      Bench bench = Bench.of(board);
      String menu = bench.prg();
      assertThat(bench.write("6000=83 6000=11 8002=03 FF82=03").prg().equals(menu))
          .as(board)
          .isEqualTo(board.equals("60"));
      bench.cartridge.reset();
      assertThat(bench.prg()).as(board).isEqualTo(board.equals("60") ? "2 3 2 3" : menu);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 8000=00, 7", "0, 8080=00, 0", "2, 8080=00, 7"})
  void aMulticartGuardsItsChrRamForAnNromGame(int battery, String writes, int stored)
      throws BadInputException {
    Bench bench = new Bench(Bench.rom("227").sizes(512, 0).set(6, battery)).write(writes);
    bench.cartridge.writeVideo(0, 7);
    assertThat(bench.fetch(0, Board.BACKGROUND)).isEqualTo(stored);
  }

  @ParameterizedTest
  @CsvSource({
    "163, 5100=04, 5500, 5A",
    "163, 5100=04 5101=01, 5500, 5E",
    "225, 5801=F7 5802=01, 5805, 57",
    "212, 8000=00, 6000, DA"
  })
  void aBoardAnswersWhatItsGamesLookFor(String board, String writes, String address, String value)
      throws BadInputException {
    assertThat(Bench.of(board).write(writes).read(Integer.parseInt(address, 16)))
        .isEqualTo(Integer.parseInt(value, 16));
  }

  @Test
  void theKaraokeMicrophoneHasTheFirstPadsButtons() throws BadInputException {
    Program program = new Program().copy(0x6000, 0);
    NesGame game = new TestRom(188, 0).sizes(128, 0).program(program).open();
    long input = game.addControls(0, 0, 1 | game.buttons().microphone());
    assertThat(TestRom.after(game.powerOn(), 1, input).dump(Memory.RAM)[0] & 7).isEqualTo(6);
  }
}
