; The title's logo, drawn at half size.

LOGO_COLUMNS = 20
LOGO_ROWS    = 5

picture TILE_LOGO, 2
  row ".###########.....###########.....############..####......####..####.....#####..."
  row ".#############...#############...############x.#####.....####x.####x...#####xx.."
  row ".#############x..#############x..############x.######....####x.####x..#####xxx.."
  row ".####xxxxx#####..####xxxxx#####..xxxx####xxxxx.######x...####x.####x.#####xxxx.."
  row ".####xxxxxx####x.####xxxxxx####x..xxx####xxxxx.#######...####x.####x#####xxxx..."
  row ".####xxxxxx####x.####xxxxxx####x..xxx####xxxxx.#######x..####x.#########xxxx...."
  row ".oooox....ooooxx.oooox.....oooox.....oooox.....oooooooo..oooox.ooooooooxxxx....."
  row ".############xxx.####x....#####x.....####x.....####x####.####x.#######xxxx......"
  row ".oooooooooooxxxx.oooooooooooooxx.....oooox.....ooooxooooxoooox.oooooooxxx......."
  row ".ooooooooooooox..ooooooooooooxxx.....oooox.....ooooxxoooooooox.oooooooox........"
  row ".####xxxxx#####..###########xxxx.....####x.....####x.x#######x.#########........"
  row ".ooooxxxxxxoooox.ooooxxoooooxxx......oooox.....oooox.xooooooox.ooooxooooo......."
  row ".ooooxxxxxxoooox.ooooxxxooooox.......oooox.....oooox..xoooooox.ooooxxooooo......"
  row ".oooox....ooooox.ooooxxxxoooox.......oooox.....oooox...oooooox.ooooxxxooooo....."
  row ".oooooooooooooox.oooox..xooooo...oooooooooooo..oooox...xooooox.oooox.xxooooo...."
  row ".oooooooooooooxx.oooox...xooooo..oooooooooooox.oooox....xoooox.oooox..xxooooo..."
  row ".oooooooooooxxxx.oooox....xoooox.oooooooooooox.oooox....xoooox.oooox...xxoooox.."
  row ".xxxxxxxxxxxxxxx.xxxxx....xxxxxx.xxxxxxxxxxxxx.xxxxx.....xxxxx.xxxxx....xxxxxx.."
  row "..xxxxxxxxxxxxx...xxxx.....xxxxx..xxxxxxxxxxxx..xxxx......xxxx..xxxx.....xxxxx.."
  row "..xxxxxxxxxxx.....xxxx......xxxx..xxxxxxxxxxxx..xxxx......xxxx..xxxx......xxxx.."
end_picture
