; Turns rows of text into tiles:
;
;   picture NAME, SCALE     NAME becomes the number of the first tile
;   row "..xxoo##"          . is clear, x is dark (1), o is middle (2), # is light (3)
;   end_picture             emits the tiles, left to right and then downwards

.macro pattern_table segment_name
  .segment segment_name
  next_tile .set 0
.endmacro

.macro skip_to_tile number
  .res (number - next_tile) * 16
  next_tile .set number
.endmacro

.macro picture name, scale
  .ifnblank name
    name = next_tile
  .endif
  .ifblank scale
    picture_scale .set 1
  .else
    picture_scale .set scale
  .endif
  picture_height .set 0
.endmacro

.macro row pixels
  .if picture_height = 0
    picture_width .set .strlen(pixels)
  .endif
  .assert .strlen(pixels) = picture_width, error, "A picture's rows must be equally long"
  .repeat .strlen(pixels), column
    ink .set .strat(pixels, column)
    ink .set (ink = 'x') + (ink = 'o') * 2 + (ink = '#') * 3
    .ident(.sprintf("pixel_%d_%d", column, picture_height)) .set ink
  .endrepeat
  picture_height .set picture_height + 1
.endmacro

.macro end_picture
  .repeat picture_height * picture_scale / 8, tile_row
    .repeat picture_width * picture_scale / 8, tile_column
      .repeat 2, plane
        .repeat 8, tile_y
          source_y .set (tile_row * 8 + tile_y) / picture_scale
          bits .set 0
          .repeat 8, tile_x
            source_x .set (tile_column * 8 + tile_x) / picture_scale
            ink .set .ident(.sprintf("pixel_%d_%d", source_x, source_y))
            bits .set bits * 2 + ((ink >> plane) & 1)
          .endrepeat
          .byte bits
        .endrepeat
      .endrepeat
      next_tile .set next_tile + 1
    .endrepeat
  .endrepeat
.endmacro
