; The arenas, in the order of play. Each is two palettes, nine rows of cells, and a name.
; In a row, # is a plate, ~ is ice, > and < are belts, O is a bumper and . is the void.
; Fighters start in the middle row, between columns 4 and 5 and between columns 10 and 11.

.macro floor_row kinds
  .repeat 16, column
    kind .set .strat(kinds, column)
    belt .set (kind = '>') * BELT_RIGHT + (kind = '<') * BELT_LEFT
    .byte (kind = '#') * PLATE + (kind = '~') * ICE + (kind = 'O') * BUMPER + belt
  .endrepeat
.endmacro

.macro ramp dark, middle, light
  .byte BLACK, dark, middle, light
.endmacro

.rodata

ring_arena:
  ramp $03, $13, $33
  ramp $1C, $3C, WHITE
  floor_row ".....######....."
  floor_row "...##########..."
  floor_row "...##########..."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "...##########..."
  floor_row "...##########..."
  floor_row ".....######....."
  centred "THE RING"

pinball_arena:
  ramp $0B, $1B, $3B
  ramp $1C, $3C, WHITE
  floor_row "....########...."
  floor_row "...##########..."
  floor_row "..###O####O###.."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "..###O####O###.."
  floor_row "...##########..."
  floor_row "....########...."
  centred "PINBALL: MIND THE BUMPERS"

rink_arena:
  ramp $01, $11, $31
  ramp $2C, $3C, WHITE
  floor_row "....########...."
  floor_row "..###~~~~~~###.."
  floor_row "..#~~~~~~~~~~#.."
  floor_row "..#~~~~~~~~~~#.."
  floor_row "..#~~~~##~~~~#.."
  floor_row "..#~~~~~~~~~~#.."
  floor_row "..#~~~~~~~~~~#.."
  floor_row "..###~~~~~~###.."
  floor_row "....########...."
  centred "THE RINK: B STOPS A SLIDE"

potholes_arena:
  ramp $04, $14, $34
  ramp $1C, $3C, WHITE
  floor_row "...##########..."
  floor_row "..############.."
  floor_row "..##..####..##.."
  floor_row "..##..####..##.."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "..#####..#####.."
  floor_row "..#####..#####.."
  floor_row "...####..####..."
  centred "POTHOLES: A DASH CLEARS GAPS"

factory_arena:
  ramp $0C, $00, $10
  ramp $08, $18, $28
  floor_row "...##########..."
  floor_row "..>>>>>>>>>>>>.."
  floor_row "..>>>>>>>>>>>>.."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "..############.."
  floor_row "..<<<<<<<<<<<<.."
  floor_row "..<<<<<<<<<<<<.."
  floor_row "...##########..."
  centred "THE FACTORY"

bow_tie_arena:
  ramp $09, $19, $39
  ramp $1C, $3C, WHITE
  floor_row "...###....###..."
  floor_row "..#####..#####.."
  floor_row "..#####..#####.."
  floor_row "..############.."
  floor_row "..O##########O.."
  floor_row "..############.."
  floor_row "..#####..#####.."
  floor_row "..#####..#####.."
  floor_row "...###....###..."
  centred "THE BOW TIE"

chaos_arena:
  ramp $02, $12, $32
  ramp $0C, $2C, WHITE
  floor_row "....<<<##>>>...."
  floor_row "...####OO####..."
  floor_row "..~~########~~.."
  floor_row "..~~###~~###~~.."
  floor_row "..~~##~~~~##~~.."
  floor_row "..~~###~~###~~.."
  floor_row "..~~########~~.."
  floor_row "...####OO####..."
  floor_row "....<<<##>>>...."
  centred "THE KITCHEN SINK"

arenas:
  .addr ring_arena, pinball_arena, rink_arena, potholes_arena, factory_arena, bow_tie_arena
  .addr chaos_arena
ARENA_COUNT = (* - arenas) / 2

; The stage under the logo, on the title and champion screens.
stage_arena:
  ramp $03, $13, WHITE
  ramp $1C, $3C, WHITE
  floor_row "................"
  floor_row "................"
  floor_row "................"
  floor_row "....########...."
  floor_row "...##########..."
  floor_row "...##########..."
  floor_row "....########...."
  floor_row "................"
  floor_row "................"
