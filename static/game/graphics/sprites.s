; Fighters, their faces, effects and the big letters. Here x is black in every palette.

pattern_table "SPRITE_TILES"

picture TILE_EMBER
  row ".x...xxxxxx...x."
  row "x#xxxooooooxxx#x"
  row "x##xo##oooooo##x"
  row ".x#o##ooooooo#x."
  row ".xoo#ooooooooox."
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xxooooooooooooxx"
  row "x#xxooooooooxx#x"
  row "x###xxxxxxxx###x"
  row ".x##o##oo##o##x."
  row "..xxo##oo##oxx.."
  row "....xxxxxxxx...."
end_picture

picture TILE_AZURE
  row ".....xx##xx....."
  row "...xxox##xoxx..."
  row "..xo##oxxoooox.."
  row ".xo##ooooooooox."
  row ".xo#oooooooooox."
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xoooooooooooooox"
  row "xxooooooooooooxx"
  row "x#xxooooooooxx#x"
  row "x###xxxxxxxx###x"
  row ".x##o##oo##o##x."
  row "..xxo##oo##oxx.."
  row "....xxxxxxxx...."
end_picture

picture TILE_FALLING
  row "................"
  row "................"
  row "................"
  row "......xxxx......"
  row "....xxooooxx...."
  row "....xo#oooox...."
  row "...xo##oo##ox..."
  row "...xo#xoox#ox..."
  row "...xoooooooox..."
  row "...xoooxxooox..."
  row "....xooxxoox...."
  row "....xx####xx...."
  row "......xxxx......"
  row "................"
  row "................"
  row "................"
end_picture

picture TILE_SHADOW
  row "................"
  row "................"
  row "................"
  row "................"
  row "................"
  row "................"
  row "................"
  row "................"
  row "................"
  row "...xxxxxxxxxx..."
  row ".xxxxxxxxxxxxxx."
  row "xxxxxxxxxxxxxxxx"
  row "xxxxxxxxxxxxxxxx"
  row ".xxxxxxxxxxxxxx."
  row "...xxxxxxxxxx..."
  row "................"
end_picture

picture TILE_STAR
  row ".......xx......."
  row "......x##x......"
  row "......x##x......"
  row ".....x###ox....."
  row "xxxxxx###oxxxxxx"
  row "x#######ooooooox"
  row ".x###xo#oxoooox."
  row "..x##xoooxooox.."
  row "...xoooooooox..."
  row "...xoooooooox..."
  row "..xoooooooooox.."
  row "..xooooxxoooox.."
  row ".xoooxx..xxooox."
  row ".xoxx......xxox."
  row ".xx..........xx."
  row "................"
end_picture

picture TILE_CROWN
  row "................"
  row "................"
  row "................"
  row "................"
  row "................"
  row ".x.....xx.....x."
  row "x#x...x##x...x#x"
  row "x#x...x##x...x#x"
  row "x#ox.x#ooox.xoox"
  row "x#oox#oooooxooox"
  row "x#ooooooooooooox"
  row "x#oo#oo##oo#ooox"
  row ".xooooo##ooooox."
  row ".xoooooooooooox."
  row ".xxxxxxxxxxxxxx."
  row "................"
end_picture

picture TILE_FACE_CALM
  row "........"
  row ".##..##."
  row "#xx..xx#"
  row "#xx..xx#"
  row ".##..##."
  row "........"
  row "........"
  row "........"
end_picture

picture TILE_FACE_FIERCE
  row "xx....xx"
  row "#xx..xx#"
  row "##x..x##"
  row "#xx..xx#"
  row ".##..##."
  row "........"
  row "........"
  row "........"
end_picture

picture TILE_FACE_SHUT
  row "........"
  row "x......x"
  row ".xx..xx."
  row "x......x"
  row "........"
  row ".x####x."
  row "........"
  row "........"
end_picture

picture TILE_FACE_DIZZY
  row "........"
  row "x.x..x.x"
  row ".x....x."
  row "x.x..x.x"
  row "........"
  row "..xxxx.."
  row "........"
  row "........"
end_picture

picture TILE_FACE_SCARED
  row "###..###"
  row "#x#..#x#"
  row "###..###"
  row "........"
  row "...xx..."
  row "..xxxx.."
  row "...xx..."
  row "........"
end_picture

picture TILE_FACE_HAPPY
  row "........"
  row ".x....x."
  row "x.x..x.x"
  row "........"
  row ".xxxxxx."
  row "..x##x.."
  row "...xx..."
  row "........"
end_picture

; A quarter of the guard's ring; the other three are flips of it.
picture TILE_GUARD
  row "......##"
  row "....####"
  row "...###oo"
  row "..##oo.."
  row ".##o...."
  row ".##o...."
  row "##o....."
  row "##o....."
end_picture

; A spark as it grows: particles play these backwards.
picture TILE_SPARK
  row "...........................##..."
  row "...................#.......##..."
  row "...........o.......#......o##o.."
  row "...##.....o#o....o###o..########"
  row "...##......o.......#....########"
  row "...................#......o##o.."
  row "...........................##..."
  row "...........................##..."
end_picture

picture TILE_SPECK
  row "........"
  row "..xxxx.."
  row ".xo#oox."
  row ".x#oo#x."
  row ".xoooox."
  row ".xo##ox."
  row "..xxxx.."
  row "........"
end_picture

picture TILE_BIG_1, 3
  row "..xxxx.."
  row ".xx##x.."
  row ".x###x.."
  row ".xx##x.."
  row "..xoox.."
  row ".xxooxx."
  row ".xoooox."
  row ".xxxxxx."
end_picture

picture TILE_BIG_2, 3
  row "xxxxxxx."
  row "x#####xx"
  row "xxxxx##x"
  row "xx####xx"
  row "xooxxxx."
  row "xooxxxxx"
  row "xoooooox"
  row "xxxxxxxx"
end_picture

picture TILE_BIG_3, 3
  row "xxxxxxx."
  row "x#####xx"
  row "xxxxx##x"
  row ".x####xx"
  row ".xxxxoox"
  row "xxxxxoox"
  row "xoooooxx"
  row "xxxxxxx."
end_picture

picture TILE_BIG_G, 3
  row ".xxxxxxx"
  row "xx#####x"
  row "x##xxxxx"
  row "x##x###x"
  row "xooxxoox"
  row "xooxxoox"
  row "xxooooxx"
  row ".xxxxxx."
end_picture

picture TILE_BIG_O, 3
  row ".xxxxxx."
  row "xx####xx"
  row "x##xx##x"
  row "x##xx##x"
  row "xooxxoox"
  row "xooxxoox"
  row "xxooooxx"
  row ".xxxxxx."
end_picture

picture TILE_BIG_K, 3
  row "xxxxxxxx"
  row "x##xx##x"
  row "x##x##xx"
  row "x####xx."
  row "xooooxx."
  row "xooxooxx"
  row "xooxxoox"
  row "xxxxxxxx"
end_picture
