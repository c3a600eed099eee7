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

; Keeps each eight pixels of the row in a symbol, with one bit plane in each of its two bytes.
.macro row pixels
  .if picture_height = 0
    picture_width .set .strlen(pixels)
  .endif
  .assert .strlen(pixels) = picture_width, error, "A picture's rows must be equally long"
  .repeat picture_width * picture_scale / 8, tile
    planes .set 0
    .repeat 8, pixel
      ink .set .strat(pixels, (tile * 8 + pixel) / picture_scale)
      planes .set planes * 2 + (ink = 'x') + (ink = 'o') * $100 + (ink = '#') * $101
    .endrepeat
    .ident(.sprintf("sliver_%d_%d", tile, picture_height)) .set planes
  .endrepeat
  picture_height .set picture_height + 1
.endmacro

.macro end_picture
  .repeat picture_height * picture_scale / 8, down
    .repeat picture_width * picture_scale / 8, tile
      .repeat 16, index
        source_row .set (down * 8 + index .mod 8) / picture_scale
        .byte <(.ident(.sprintf("sliver_%d_%d", tile, source_row)) >> (index & 8))
      .endrepeat
      next_tile .set next_tile + 1
    .endrepeat
  .endrepeat
.endmacro
